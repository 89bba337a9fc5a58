import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../../test/support/chromium";

/** The context options of a phone. */
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/** The same of a narrower phone. */
export const NARROW = { ...PHONE, viewport: { width: 360, height: 640 } };

/** The same of a phone on its side. */
export const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };

/**
 * Chromium would draw its address bar's popups for every context, which costs more than the page. This list replaces
 * Playwright's, so the rest are those of Playwright's that keep the browser steady and off the network.
 */
const FEATURES_OFF = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
].join();

/** Runs one browser for a test file. Each page has its own context, and fails its test by logging an error. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", `--disable-features=${FEATURES_OFF}`],
    });
  });
  // This runs before a test's server stops. A page that outlived its server would log its attempts to reconnect.
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser?.close());

  return async (options = {}) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    onTestFinished(() => expect(errors).toEqual([]));
    return page;
  };
}

/** The button with exactly this name. */
export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Fills in the menu: `true` ticks a box, and text picks from a list. */
export async function fillMenu(page: Page, title: string, fields: Record<string, string | true>) {
  await button(page, title).click();
  await fillRules(page, fields);
}

/** Unfolds the house rules, and fills in the page's fields. */
export async function fillRules(page: Page, fields: Record<string, string | true>) {
  await page.getByText("House rules", { exact: true }).waitFor();
  await page.locator("details").evaluateAll((all) => all.map((details) => (details.open = true)));
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true }).and(page.locator("input, select"));
    await (value === true ? field.check() : field.selectOption(value));
  }
}

/** Runs in the page: where a plain player would press next, going only by what is highlighted. */
function nextPress(last) {
  const felt = document.querySelector('.felt[aria-busy="false"]');
  if (felt?.querySelector(".result")) return "over";
  const placing = felt?.querySelector('[aria-pressed="true"]') ? [".spot *"] : [];
  const choice = [
    ".overlay .primary",
    ".primary",
    ...placing,
    '.hand [aria-pressed="false"]',
    '.piece:not([aria-pressed="true"])',
    ".button",
  ]
    .map((kind) => felt?.querySelector(`${kind}[data-legal="true"]`))
    .find(Boolean);
  if (!choice) return null;
  choice.scrollIntoView({ block: "nearest" });
  // A card's left edge, since the next may cover the rest; and away from the last press, to be no double tap.
  const { x, y, width, height } = choice.getBoundingClientRect();
  const ends = choice.matches(".piece")
    ? [6, height - 2].map((down) => ({ x: x + 14, y: y + down - 2 }))
    : [8, width - 8].map((across) => ({ x: x + across, y: y + height / 2 }));
  const distance = (point) => Math.hypot(point.x - last.x, point.y - last.y);
  return ends.sort((a, b) => distance(b) - distance(a))[0];
}

/** Plays a page's seat to the end of the deal, by touch on a phone and otherwise by mouse. */
export async function playOut(page: Page) {
  const touch = page.viewportSize().width <= PHONE.viewport.width;
  for (let press = { x: 0, y: 0 }; ; ) {
    press = await (await page.waitForFunction(nextPress, press, { timeout: 60_000 })).jsonValue();
    if (press === "over") return;
    await (touch ? page.touchscreen.tap(press.x, press.y) : page.mouse.click(press.x, press.y));
  }
}

/** The names of the cards in the page's own hand. */
export async function handOf(page: Page) {
  await page.locator(".hand").waitFor();
  return page.locator(".hand .card").evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

/** How far the page is wider than its window. */
export async function overflowOf(page: Page) {
  return (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
}

/** Whether all of an element is inside the window, without scrolling. */
export async function inSight(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const window = locator.page().viewportSize();
  return x >= 0 && y >= 0 && x + width <= window.width && y + height <= window.height;
}

/** Two quick presses on one spot, with `between` awaited between them. The page's clock sees 150 ms pass. */
export async function doubleTap(locator, between = async () => {}) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await locator.page().context().newCDPSession(locator.page());
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.15]) {
    const press = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...press });
    if (timestamp === now) await between();
  }
}

/** Waits for a line of the game log. */
export function logged(page: Page, line) {
  return page.getByRole("log").getByText(line).first().waitFor();
}
