// node tests/web/screenshots.js FOLDER saves every view, and each preset's graph, at both widths, in
// both themes and languages, to look at.
import { presets, startBrowser } from "./browser.js";

const VIEWS = {
  jugs2: "puzzle=jugs2&capacities=3,+5&target=4&at=3",
  jugs: "puzzle=jugs&capacities=8,+9,+10&amount=2&at=1",
  stones: "puzzle=stones&groups=10,+15,+35",
  hanoi: "puzzle=hanoi&disks=6&pegs=3&at=20",
  huge: "puzzle=hanoi&disks=64&pegs=3&at=12345678901234567890",
  play: "puzzle=jugs&capacities=3,5,7,9,11,13,15,17&tap=1&target_total=6&mode=play",
  large: "puzzle=jugs2&capacities=618033988749895,1000000000000000&target=500000000000000&at=9",
  links: "puzzle=hanoi&disks=4&pegs=10&links=star",
  outlines: "puzzle=hanoi&start=3|2+1|&target=2+1|3|&links=cycle&mode=play",
  refused: "puzzle=jugs2&capacities=3,5&target=4&start=9,0",
  triangle: "puzzle=hanoi&disks=3&mode=explore",
  layers: "puzzle=hanoi&disks=3&pegs=4&mode=explore",
};
const SCREENS = { desktop: { width: 1280, height: 860 }, phone: { width: 360, height: 900 } };

const { server, browser, stop } = await startBrowser();
for (const [screen, viewport] of Object.entries(SCREENS))
  for (const colorScheme of ["light", "dark"])
    for (const locale of ["en", "ko"])
      for (const [view, link] of Object.entries(VIEWS)) {
        const page = await browser.newPage({ viewport, colorScheme, locale });
        await page.goto(`${server.url}/#v=1&${link}`);
        await page.waitForSelector("#board[aria-busy=false]");
        if (link.endsWith("explore")) await page.waitForSelector(".node");
        await page.screenshot({
          path: `${process.argv[2]}/${screen}-${colorScheme}-${locale}-${view}.png`,
        });
        await page.close();
      }
for (const [screen, viewport] of Object.entries(SCREENS)) {
  const page = await browser.newPage({ viewport, locale: "en" });
  await page.goto(`${server.url}/#v=1&${VIEWS.triangle}`);
  for await (const name of presets(page)) {
    await page.waitForSelector(".node");
    const path = `${process.argv[2]}/${screen}-graph-${name.replace(/\W+/g, "-")}.png`;
    await page.locator("#graph").screenshot({ path });
  }
}
await stop();
