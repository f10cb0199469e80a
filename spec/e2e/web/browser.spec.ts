import { strFromU8, unzipSync } from 'fflate';
import t from 'tap';
import { formatSave } from '../../../lib/games/save';
import { classicShip } from '../../../lib/games/ship/game';
import { newSave } from '../../../lib/session/new-save';
import { launchChromium, LAPTOP, PHONE, serveWeb, Tab } from '../../support/browser';
import { Link } from '../../support/link';
import { fileNeeds } from '../../support/needs';
import { choose, savedIn } from '../../support/remote-play';
import { until } from '../../support/terminal';

fileNeeds('chromium', 'ssh', 'ssh-keygen', 'node-pty');

const LIST = 'N.º;Alumno/a\r\n1;García Pérez, María\r\n2;Díaz Soto, Íñigo\r\n';
const SWIPES = [
  [60, 0],
  [0, 60],
  [-60, 0],
  [0, -60],
];
/** The ship's row is empty, so once sent to the right it flies for ever. */
const ENDLESS_FLIGHT = formatSave(
  newSave(classicShip, { options: { wrap: true }, seed: 7 }, new Date(), 7),
  'en',
);
const PDF = /^%PDF-[^]*%%EOF\n$/;

const launched = launchChromium(t);

/** Set SHOTS to a folder, to look at the pages. */
async function look(tab, name) {
  if (!process.env.SHOTS) return;
  await tab.page.waitForTimeout(500);
  await tab.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

async function comeIn(url, box, text, device = LAPTOP) {
  const tab = await Tab.open(await launched, url, device);
  await tab.submit(box, text);
  return tab;
}

t.test('a teacher goes from an empty folder to marks, and a pupil plays by touch', async (t) => {
  const served = await serveWeb(t, ['--classes-only']);
  const link = await served.adminLink();
  await Tab.open(await launched, link);
  const teacher = await comeIn(link, 'teacher', 'Sra. Ruiz');
  const { teacherCode } = await teacher.told('welcome');
  await teacher.page.waitForSelector('#teacher-dialog[open]');
  await teacher.page.reload();
  t.equal(
    await teacher.page.textContent('#teacher-dialog[open] code'),
    teacherCode,
    'a look at the link did not spend it',
  );
  t.equal(teacher.page.url(), served.url);
  t.strictSame(await teacher.accessibilityFaults(), []);
  await teacher.page.click('#teacher-dialog button');
  await look(teacher, 'menu');

  await teacher.choose(['Classes', 'New class']);
  await teacher.waitFor("class's name");
  await teacher.press('1', 'A', 'Enter');
  await teacher.page.waitForSelector('#file-dialog[open]');
  t.strictSame(await teacher.accessibilityFaults(), []);
  await look(teacher, 'upload');
  await teacher.upload(Buffer.from(LIST, 'latin1'));
  await teacher.choose(['Add 2 pupils']);
  await teacher.waitFor('1A has 2 pupils');
  const cards = await teacher.downloaded(() => teacher.choose(['Download the cards']));
  t.match([cards.name, cards.bytes.toString('latin1')], ['cards-1A.pdf', PDF]);
  await look(teacher, 'class');
  await teacher.choose(['Cards']);
  const [, code] = await teacher.waitFor(/María +(\w+-\w+-\w+-\d{4})/);
  await teacher.press('Escape');

  await teacher.choose(['New task', 'Your own questions']);
  await teacher.page.fill('#file-dialog[open] textarea', '7 x 8\nA dozen = twelve');
  await teacher.page.click('#send-pasted');
  await teacher.waitFor('"twelve" is not');
  await teacher.choose(['OK', 'Your own questions']);
  t.match(
    await teacher.page.inputValue('#file-dialog[open] textarea'),
    'twelve',
    'it is there to mend',
  );
  await teacher.page.fill('#pasted', '7 x 8\n144 : 12\n');
  await teacher.page.click('#send-pasted');
  await teacher.waitFor('Yours: ');
  await look(teacher, 'task');
  const sheets = await teacher.downloaded(() => teacher.choose(['Download as worksheets']));
  t.match(sheets.bytes.toString('latin1'), /\/Count 4\b/, 'a page and a key for each pupil');
  await teacher.choose(['Set the task']);
  await teacher.waitFor('m more');
  await teacher.press('t');
  await teacher.waitFor(/Missing \(2\)/);
  t.match(teacher.screen, served.url.slice(0, -1));
  t.match(teacher.screen, /▀{25}/, 'the QR code');
  await look(teacher, 'projector');

  const pupil = await Tab.open(await launched, served.url, PHONE);
  const key = (label) => pupil.page.locator('#keys button').getByText(label, { exact: true }).tap();
  t.equal(await pupil.page.locator('#name').count(), 0, 'a name is not asked for');
  await pupil.page.fill('#code-input', code.toUpperCase());
  await pupil.page.tap('#code button');
  await pupil.waitFor('Due ');
  await look(pupil, 'phone-task');
  await key('choose');
  await pupil.waitFor('7 x 8');
  await look(pupil, 'phone-soup');
  t.equal(await pupil.page.evaluate('document.activeElement.inputMode'), 'none', 'no keyboard');
  t.match(pupil.screen, 'Enter for the next question');
  for (const label of ['↵', '5', '6', '↵']) await key(label);
  await pupil.waitFor(/find 0*56/);
  await look(pupil, 'phone-find');
  await teacher.waitFor(/In \(1\)/);

  await teacher.press('Escape');
  await teacher.waitFor('Download the marks');
  await teacher.press('Control+c');
  await teacher.submit('code', teacherCode);
  await teacher.waitFor('Classes');
  await teacher.page.goto(await served.adminLink('Sra. Ruiz'));
  await teacher.page.click('text=Give me a new code');
  const newCode = await teacher.page.textContent('#teacher-dialog[open] code');
  await teacher.page.click('#teacher-dialog button');
  await teacher.choose(['Classes', '1A']);
  const marks = await teacher.downloaded(() => teacher.choose(['Download the marks']));
  t.equal(marks.name, 'marks-1A.xlsx');
  t.match(strFromU8(unzipSync(marks.bytes)['xl/sharedStrings.xml']), 'García Pérez, María');
  const { stdout } = await served.run({ login: newCode, key: null }, 'class marks 1A --json');
  t.match(
    JSON.parse(stdout).map(({ marks }) => Object.values(marks)),
    [[5], [null]],
  );
  for (const secret of [code, teacherCode, new URL(link).hash.slice(7)])
    t.notMatch(served.log + served.server.stdout, secret);
  t.strictSame([...teacher.faults, ...pupil.faults], []);
});

t.test('a phone shares a room with SSH, steers by swipes, and types only in a field', async (t) => {
  const served = await serveWeb(t);
  const ana = await served.visit({ login: 'Ana' }, 'room maze', /ROOM [A-Z]{3}\d{3}/);
  const [code] = /[A-Z]{3}\d{3}/.exec(ana.screen);
  const luis = await comeIn(`${served.url}#join=${code}`, 'name', 'Luis', PHONE);
  const key = (label) => luis.page.locator('#keys button').getByText(label).tap();
  await key('go on');
  await ana.waitFor('Luis');
  await look(luis, 'phone-room');
  t.ok(await luis.page.isHidden('#field'));
  await choose(ana, 'Start');
  await luis.waitFor('Nearest flag');
  await look(luis, 'phone-maze');
  const moves = async () => (await savedIn(`${served.folder}/matches`)).moves.length;
  await until(async () => {
    await ana.press('up', 'left', 'down', 'right');
    return (await moves()) > 0;
  });
  await until(async () => {
    for (const way of SWIPES) await luis.swipe(...way);
    return (await moves()) > 1;
  });

  const eva = await comeIn(served.url, 'name', 'Eva', PHONE);
  await eva.choose(['Settings', 'Your name'], 'touch');
  await eva.page.waitForSelector('#field:focus');
  await eva.page.fill('#field', 'Evaristp');
  await eva.page.fill('#field', 'Evarista');
  await look(eva, 'phone-field');
  await eva.page.locator('#keys button').getByText('accept').tap();
  await eva.waitFor(/Your name +Evarista /);
  await eva.page.waitForSelector('#field', { state: 'hidden' });
  t.strictSame([...luis.faults, ...eva.faults], []);
});

t.test('a reload or a lost network comes back to the flight, and quitting forgets', async (t) => {
  const served = await serveWeb(t);
  const link = await Link.to(t, { port: served.webPort });
  const tab = await comeIn(served.url.replace(served.webPort, link.port), 'name', 'Ana');
  await tab.choose(['Space Sweeper', 'Load']);
  await tab.waitFor('u upload');
  await tab.press('u');
  await tab.upload(ENDLESS_FLIGHT);
  await tab.choose(['OK']);
  await tab.waitFor('Nave.txt');
  await tab.press('Home', 'Enter');
  await tab.waitFor('to launch');
  t.match(tab.description, { width: 160, height: 46 }, 'a laptop has the large board');
  await tab.press('ArrowRight');
  await tab.waitFor(/^(?![^]*to launch)/);
  await tab.page.reload();
  await served.logs(/connected from a browser/, 2);
  await tab.waitFor('to continue');
  await look(tab, 'reloaded');
  link.cut();
  await served.logs(/connected from a browser/, 3);
  await tab.waitFor('to continue');
  t.equal(served.log.match(/playing as/g).length, 1, 'it is the same client');

  const { pass } = await tab.told('welcome');
  await tab.press('Control+c');
  await tab.page.waitForSelector('#name-input');
  t.notMatch(await tab.page.innerText('body'), /g-\w{16}/);
  await tab.page.evaluate(`sessionStorage.setItem('pass', '${pass}')`);
  await tab.page.reload();
  await tab.page.getByText('the visit has ended').waitFor();
  t.strictSame(tab.faults, []);
});

t.test(
  'plain mode is an accessible page, where a save is downloaded, edited and sent back',
  async (t) => {
    const served = await serveWeb(t);
    const tab = await Tab.open(await launched, served.url);
    t.strictSame(await tab.accessibilityFaults(), []);
    await tab.page.click('text=Plain mode');
    await tab.page.click('text=Español');
    await tab.page.waitForSelector('html.plain[lang=es] #name-input');
    t.strictSame(await tab.accessibilityFaults(), []);
    await tab.submit('name', 'Ana');
    const hear = (text) => tab.page.locator('#log p[lang=es]').getByText(text).last().waitFor();
    const say = async (line, answer) => {
      await tab.submit('line', line);
      await hear(answer);
    };
    await hear('Laberinto');
    await say('1', 'Cargar');
    await say('jugar', 'fila');
    await say('guardar', 'Juego.txt');
    await tab.page.reload();
    await hear('Juego.txt');
    t.strictSame(await tab.accessibilityFaults(), []);
    await look(tab, 'plain');

    await tab.page.click('text=tableros dibujados');
    await tab.choose(['Sopa', 'Cargar']);
    await tab.waitFor('descargar');
    t.strictSame(await tab.accessibilityFaults(), []);
    const save = await tab.downloaded(() => tab.press('g'));
    t.equal(save.name, 'Juego.txt');
    await tab.waitFor('de práctica');
    await tab.press('Enter', 'u');
    await tab.upload('no es una partida');
    await tab.waitFor('Juego.txt:');
    await tab.press('Enter', 'u');
    await tab.upload(save.bytes.toString().replace(/^(jugador: *)Ana/m, '$1Zoe'));
    await tab.waitFor('Juego.txt guardado');
    await tab.press('Enter');
    await tab.waitFor(/Juego.txt +Zoe/);
    t.strictSame(tab.faults, []);
  },
);
