import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium, LAPTOP } from '../../support/browser';
import { atMost, ms, rowOfRuns, verdict } from '../report';
import { BusyServer, coreRow, FULL, latenessRow } from '../rig/busy-server';
import { loadOnPage } from '../rig/page-player';
import { installed } from '../rig/programs';
import { ENDLESS_MAZE } from '../rig/sequences';
import { LOOPBACK, startServer, WITH_PAGE } from '../rig/servers';
import { arrive } from '../rig/ssh-player';
import { interleave, mediansOf } from '../samples';

const OPENINGS = 7;
const KEYS = 400;
const MOST = { openingMs: 1000, bytes: 200_000 };
const OPENING = 'From opening the page to the menu, cold';

/** With an empty cache, and the name typed in no time. It ends when the menu has been painted. */
async function open(browser, { webPort }, name) {
  const page = await (await browser.newContext(LAPTOP)).newPage();
  const sizes = [];
  page.on('requestfinished', (request) =>
    sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize)),
  );
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => sizes.push(payload.length)),
  );
  await page.addInitScript(`addEventListener('load', () => {
    document.getElementById('name-input').value = '${name}';
    document.getElementById('name').requestSubmit();
    window.painted = new Promise((done) => new MutationObserver(() =>
      requestAnimationFrame(() => setTimeout(() => done(performance.now())))
    ).observe(document.getElementById('keys'), { childList: true }));
  })`);
  await page.goto(`http://${LOOPBACK}:${webPort}/`);
  const time = await page.evaluate('window.painted');
  const bytes = (await Promise.all(sizes)).reduce((total, size) => total + size, 0);
  await page.context().close();
  return { time, bytes };
}

async function openingRows(server) {
  if (!installed('chromium')) return [{ measure: OPENING, result: 'no chromium' }];
  const browser = await launchChromium({ teardown() {} });
  const runs = [];
  while (runs.length < OPENINGS) runs.push(await open(browser, server, `Ana${runs.length}`));
  await browser.close();
  const bytes = Math.max(...runs.map((run) => run.bytes));
  return [
    rowOfRuns(
      OPENING,
      runs.map(({ time }) => time),
      ms,
      MOST.openingMs,
    ),
    {
      measure: 'Sent by then',
      ours: `${Math.round(bytes / 1000)} KB`,
      target: `< ${MOST.bytes / 1000} KB`,
      result: verdict(bytes < MOST.bytes),
    },
  ];
}

async function keyRow(server) {
  const { command, keys } = ENDLESS_MAZE;
  const timing =
    ({ channel }) =>
    async (round) => {
      await sleep(10);
      const start = performance.now();
      channel.write(keys[round % keys.length]);
      await once(channel, 'data');
      return performance.now() - start;
    };
  const samples = await interleave(KEYS, {
    page: timing(await loadOnPage(server, 'maze')),
    ssh: timing(await arrive(server, command.join(' '))),
  });
  const { page, ssh } = mediansOf(samples);
  return {
    measure: 'Key to frame at the socket',
    ours: ms(page),
    peer: `SSH ${ms(ssh)}`,
    ...atMost(1, 'SSH', page, ssh),
  };
}

async function fly(busy) {
  await busy.order('shipsOnPages', { count: FULL / 2 });
  await busy.order('ships', { count: FULL / 2 });
  return busy.measure({ ships: FULL });
}

export async function browser() {
  const server = await startServer({}, WITH_PAGE);
  const rows = [...(await openingRows(server)), await keyRow(server)];
  const spans = await BusyServer.thrice('watchLaunches', fly, WITH_PAGE);
  const crowd = `${FULL} ships, half of them on pages`;
  return [...rows, latenessRow(crowd, spans), coreRow(crowd, spans)];
}
