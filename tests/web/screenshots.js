// node tests/web/screenshots.js FOLDER saves every puzzle at desktop and phone width, to look at.
import { startBrowser } from "./browser.js";

const VIEWS = {
  jugs2: "puzzle=jugs2&capacities=3,+5&target=4&at=3",
  jugs: "puzzle=jugs&capacities=8,+9,+10&amount=2&at=1",
  stones: "puzzle=stones&groups=10,+15,+35",
  hanoi: "puzzle=hanoi&disks=6&pegs=3&at=20",
  huge: "puzzle=hanoi&disks=64&pegs=3&at=12345678901234567890",
  play: "puzzle=jugs&capacities=3,5,7,9,11,13&tap=1&target=6&mode=play",
};
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 }, locale: "en-US" },
  phone: { viewport: { width: 375, height: 740 }, locale: "ko-KR", colorScheme: "dark" },
};

const { server, browser, stop } = await startBrowser();
for (const [screen, options] of Object.entries(SCREENS)) {
  for (const [view, link] of Object.entries(VIEWS)) {
    const page = await browser.newPage(options);
    await page.goto(`${server.url}/#v=1&${link}`);
    await page.waitForSelector("#board[aria-busy=false]");
    if (view !== "play") await page.click("#forward");
    await page.waitForTimeout(450);
    await page.screenshot({ path: `${process.argv[2]}/${view}-${screen}.png` });
    await page.close();
  }
}
await stop();
