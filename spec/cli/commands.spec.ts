import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import t from 'tap';
import { caseFile, caseText, Desk, SEEN, sectionIn, valueIn } from '../support/desk';
import { needs } from '../support/needs';
import { ROOT } from '../support/terminal';

t.jobs = 2;

const filesUnder = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => String(name).endsWith('.txt'))
    .map((name) => join(ROOT, folder, String(name)));
const STACK_TRACE = /^\s+at |internal error/m;

for (const [game, spanish] of Object.entries({ soup: 'sopa', maze: 'laberinto', ship: 'nave' })) {
  t.test(`new ${game} prints a verified save, and writes nothing`, async (t) => {
    const desk = new Desk(t);
    const print = async (...args) => (await desk.run(['new', ...args])).stdout;
    const seven = await print(game, '--seed', '7');
    t.equal(await print('--seed=7', spanish), seven);
    t.not(await print(game), await print(game));
    t.same(desk.contents(), []);
    desk.write('es.txt', await print(game, '--seed', '7', '--lang', 'es'));
    t.equal(valueIn(desk.read('es.txt'), 'juego'), spanish);
    t.match(await desk.run(['check', 'es.txt']), { status: 0, stdout: /OK.*verified/ });
    t.equal((await desk.run(['check', 'es.txt', '--print'])).stdout, seven);
  });
}

t.test("new takes each game's options", async (t) => {
  const desk = new Desk(t);
  const values = async (line, keys, env?) => {
    const { stdout } = await desk.run(['new', ...line.split(' ')], env);
    return keys.map((key) => valueIn(stdout, key));
  };
  t.same(await values('ship --level 3 --speed rapida --wrap', ['level', 'speed', 'wrap']), [
    '3',
    'fast',
    'yes',
  ]);
  t.same(await values('maze --opponent easy --computer 1', ['opponent', 'computer']), [
    'easy',
    '1',
  ]);
  t.same(await values('soup --name Íñigo', ['player'], { LANG: 'C' }), ['Íñigo'], 'losing nothing');
  const today = () => new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
  const before = today();
  const [date] = await values('soup --daily', ['daily'], { TZ: 'Pacific/Kiritimati' });
  t.ok([before, today()].includes(date));
});

t.test('check passes every kind of file that the games write or ship', async (t) => {
  const files = [...filesUnder('spec/fixtures/format-1'), ...filesUnder('saves/examples')];
  const { status, stdout, stderr } = await new Desk(t).run(['check', ...files]);
  t.same([status, stderr], [0, '']);
  t.same(stdout.match(/^.*(?=: OK )/gm), files);
  for (const kind of ['Number Soup', 'Maze', 'Space Sweeper', 'settings', 'scores']) {
    t.match(stdout, kind);
  }
});

t.test('check tells a kind of file by its contents, whatever its name', async (t) => {
  const desk = new Desk(t, { a: 'tema: claro', b: 'Ana 50\nLuis 40', c: caseText('soup.txt') });
  const { stdout } = await desk.run(['check', 'a', 'b', 'c']);
  t.match(stdout, /^a: OK \(settings\)\nb: OK \(2 scores\)\nc: OK \(Number Soup/);
  t.match((await desk.run(['check', 'a', '--lang', 'es'])).stdout, 'correcto (ajustes)');
});

t.test('check does not take other text for a table', async (t) => {
  const desk = new Desk(t, { a: 'Ana 50\nLuis 40\nMarta lots', b: 'Ana;50\nMarta;lots' });
  t.match(await desk.run(['check', caseFile('not-a-table.txt')]), {
    status: 1,
    stdout: /^$/,
    stderr: /neither a save/,
  });
  t.match(await desk.run(['check', 'a', 'b']), { status: 0, stdout: /2 scores[^]*1 score/ });
});

t.test('check --print gives one clean form for every way of typing a file', async (t) => {
  const desk = new Desk(t);
  const clean = async (file) => (await desk.run(['check', '--print', file])).stdout;
  const soup = await clean(caseFile('soup.txt'));
  t.equal(valueIn(soup, 'player'), 'Íñigo Muñoz');
  t.equal(sectionIn(soup, 'board').length, 15);
  for (const form of ['es', 'notepad', 'ansi', 'typed']) {
    t.equal(await clean(caseFile(`soup-${form}.txt`)), soup, form);
  }
  desk.write('again.txt', soup);
  t.equal(await clean('again.txt'), soup);
  t.match(await clean(caseFile('scores-typed.txt')), /^Íñigo Muñoz;50.*\nAna María;45/m);
});

t.test('check lists every problem as FILE:LINE:, and goes on to the next file', async (t) => {
  const desk = new Desk(t, { bad: caseText('soup-bad.txt'), good: caseText('soup.txt') });
  const { status, stdout, stderr } = await desk.run(['check', 'bad', 'good']);
  t.equal(status, 1);
  t.match(stdout, /^good: OK.*\n$/);
  t.match(stderr, /^bad:5: [^]*^bad:7: .*misses[^]*^bad:14: /m);
  t.match(stderr, caseText('soup-bad.txt').split('\n')[13], 'with the offending line');
  t.equal((await desk.run(['check', 'bad', '--print'])).stdout, '');
  const sealed = await desk.run(['check', caseFile('maze-sealed.txt')]);
  t.match(sealed, { status: 1, stderr: /2,\s?6[^]*4,\s?6/ });
});

t.test('a warning does not fail a check, and a bad setting does', async (t) => {
  const desk = new Desk(t, { 'Ajustes.txt': 'language: en\ntheme: pink' });
  const damaged = await desk.run(['check', caseFile('scores-damaged.txt')]);
  t.match(damaged, { status: 0, stdout: /4 scores/, stderr: /scores-damaged.txt:4: / });
  t.match(await desk.run(['check', 'Ajustes.txt']), { status: 1, stderr: /^Ajustes.txt:2: / });
});

t.test('a bare name is found in any case, in the saves folder or the examples', async (t) => {
  const desk = new Desk(t, { 'saves/Juego.txt': caseText('soup.txt') });
  t.match((await desk.run(['check', 'JUEGO.TXT'])).stdout, `${desk.saves}/Juego.txt: OK`);
  const [example] = filesUnder('saves/examples');
  t.match((await desk.run(['check', basename(example)])).stdout, `${example}: OK`);
});

for (const command of ['check', 'load', 'replay']) {
  t.test(
    `${command} refuses what it cannot use, by name, and changes nothing`,
    needs('mkfifo'),
    async (t) => {
      const desk = new Desk(t, {
        'empty.txt': '',
        'letter.txt': 'Dear Ana,\nhow are you?',
        'huge.txt': caseText('soup.txt') + '#\n'.repeat(2 ** 19),
        'program.txt': readFileSync(process.execPath).subarray(0, 4096),
        'bad.txt': caseText('soup-bad.txt'),
        'future.txt': caseText('soup.txt').replace('format: 1', 'format: 3'),
        'folder/inside': '',
      });
      await desk.execute('mkfifo', ['pipe']);
      const before = desk.contents();
      const files = ['empty', 'letter', 'huge', 'program', 'bad', 'future', 'missing'];
      for (const file of [...files.map((name) => `${name}.txt`), 'folder', 'pipe', '/dev/zero']) {
        const { status, stdout, stderr } = await desk.run([command, file]);
        t.same([status, stdout, stderr.startsWith(`${file}:`)], [1, '', true], file);
        t.notMatch(stderr, STACK_TRACE);
        t.notMatch(stderr, /[\0-\x08\x1b]/);
      }
      t.same(desk.contents(), before);
    },
  );
}

t.test('replay refuses a save with no history', async (t) => {
  t.match(await new Desk(t).run(['replay', caseFile('soup.txt')]), {
    status: 1,
    stderr: /soup.txt: /,
  });
});

t.test(
  'load shows a warning on the message line, and never writes to its file',
  needs('node-pty'),
  async (t) => {
    const text = caseText('soup.txt').replace('seconds:', 'secnods:');
    const desk = new Desk(t, { 'mine.txt': text });
    const terminal = await desk.open(['load', 'mine.txt'], /mine.txt:8/);
    await terminal.press('q', 'enter');
    await terminal.waitFor(SEEN.saved);
    t.equal(desk.read('mine.txt'), text);
    t.equal(valueIn(desk.read('saves/Juego.txt'), 'score'), '40');
  },
);

t.test('scores prints each table, best first', async (t) => {
  const desk = new Desk(t, { 'shared/Listado.txt': caseText('scores-damaged.txt') });
  const before = desk.contents();
  const { status, stdout, stderr } = await desk.run(['scores', '--scores', 'shared']);
  t.equal(status, 0);
  t.match(stdout, /Soup[^]*Íñigo Muñoz +50[^]*Ana María +45[^]*R2 D2 +0[^]*Maze[^]*Space/);
  t.match(stderr, 'Listado.txt:4: ');
  const spanish = await desk.run(['scores', 'sopa', '--lang', 'es'], { GAMES_SCORES: 'shared' });
  t.match(spanish.stdout, /Sopa[^]*Puntaje/i);
  t.notMatch(spanish.stdout, /Laberinto/);
  t.same(desk.contents(), before);
});

t.test('scores --json', async (t) => {
  const rows = Array.from({ length: 12 }, (_, index) => `P${index};${index}`).join('\n');
  const desk = new Desk(t, {
    'saves/Listado.txt': 'Luis;40\nÍñigo;50;184;2026-12-25;a3f91c07be52',
    'saves/Listado-nave.txt': rows,
  });
  const soup = [
    { name: 'Íñigo', score: 50, seconds: 184, date: '2026-12-25', verified: false },
    { name: 'Luis', score: 40, seconds: null, date: null, verified: false },
  ];
  const { stdout } = await desk.run(['scores', 'soup', '--json', '--ascii']);
  t.match(stdout, /^[\0-\x7f]+$/);
  t.strictSame(JSON.parse(stdout), soup);
  const all = JSON.parse((await desk.run(['scores', '--json'])).stdout);
  t.strictSame([all.soup, all.maze, all.ship.length, all.ship[0].name], [soup, [], 10, 'P11']);
});

t.test("scores --daily reads the day's table", async (t) => {
  const desk = new Desk(t, { 'saves/Listado.txt': 'Luis;40' });
  // Tomorrow's too, in case midnight passes.
  for (const time of [Date.now(), Date.now() + 86_400_000]) {
    desk.write(`saves/daily/${new Date(time).toISOString().slice(0, 10)}-soup.txt`, 'Eva;30');
  }
  const { stdout } = await desk.run(['scores', 'soup', '--daily']);
  t.same(stdout.match(/Eva|Luis/g), ['Eva']);
});

t.test("check knows a pack's about.txt", async (t) => {
  const desk = new Desk(t, { 'club/about.txt': 'titulo = Viernes\nautr: Ana' });
  t.match(await desk.run(['check', 'club/about.txt', '--print']), {
    status: 0,
    stdout: /^title: Viernes\n/,
    stderr: /about.txt:2: .*"autr"/,
  });
});

t.test('scores --csv and --date', async (t) => {
  const desk = new Desk(t, {
    'saves/Listado.txt': 'Íñigo;-5;61;2026-01-02',
    'saves/daily/2026-01-02-soup.txt': 'Eva;30',
  });
  const csv = async (...words) => (await desk.run(['scores', ...words, '--csv'])).stdout;
  const header = 'rank,name,score,seconds,date,verified\r\n';
  t.equal(await csv('soup'), `\ufeff${header}1,Íñigo,-5,61,2026-01-02,false\r\n`);
  t.equal(await csv('--date', '2026-01-02'), `\ufeffgame,${header}soup,1,Eva,30,,,false\r\n`);
  for (const words of ['--date 2026-02-30', '--date 2026-01-02 --daily', '--csv --json']) {
    t.equal((await desk.run(['scores', ...words.split(' ')])).status, 2, words);
  }
});

t.test('a table that cannot be read fails, and the others are still printed', async (t) => {
  const desk = new Desk(t, {
    'saves/Listado.txt': 'x'.repeat(2 ** 20 + 1),
    'saves/Listado-nave.txt': 'Ana;3',
  });
  t.match(await desk.run(['scores']), { status: 1, stdout: /Ana/, stderr: /Listado.txt/ });
});
