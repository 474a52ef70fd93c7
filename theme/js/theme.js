// The switch between light and dark. Until it is pressed, the device decides.

/** @param {HTMLElement} button */
function connectThemeSwitch(button) {
  const settings = document.documentElement.dataset;
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (settings.theme ? settings.theme === "dark" : deviceIsDark.matches);
  const show = () => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    settings.theme = isDark() ? "light" : "dark";
    show();
    try {
      localStorage.setItem("nimbook-theme", settings.theme);
    } catch {
      // Where storage is blocked, the choice lasts for this page.
    }
  });
  deviceIsDark.addEventListener("change", show);
  show();
}

const themeSwitch = document.getElementById("site-theme");
if (themeSwitch) connectThemeSwitch(themeSwitch);
