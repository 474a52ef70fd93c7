// A cheap phone on a school network.

export async function onSlowPhone(browser, act, { hasTouch = false } = {}) {
  const context = await browser.newContext({
    serviceWorkers: "block",
    viewport: { width: 360, height: 740 },
    hasTouch,
  });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await act(page, tools);
  await context.close();
  return result;
}
