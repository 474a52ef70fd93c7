// What the build puts before the service worker's text.

declare const RELEASE: string;
declare const FILES: Record<string, string>;
