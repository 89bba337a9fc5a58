import { button, fillMenu } from "./browser";

/** Gives a name, presses a button, and waits to be seated in the lobby. */
export async function enter(page, url, name, action) {
  if (url) await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await button(page, action).click();
  await button(page, "Give up your seat").waitFor();
}

/** Host makes a room and Guest follows its link, which is returned. */
export async function meet(url, [host, guest], title, fields, guestName = "Guest") {
  await host.goto(url);
  await fillMenu(host, title, fields);
  await enter(host, null, "Host", "Make a room");
  const link = await host.getByLabel("Link to this room").inputValue();
  await enter(guest, link, guestName, "Take a seat");
  return link;
}
