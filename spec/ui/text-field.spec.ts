import t from 'tap';
import { Frame } from '../../lib/ui/frame';
import { keyNamed } from '../../lib/ui/input';
import { TextField } from '../../lib/ui/text-field';

function after(field, ...keys) {
  for (const key of keys) field.update(keyNamed(key));
  return field.text;
}

t.test('keys edit at the cursor, and take a letter with its accents', async (t) => {
  t.equal(after(new TextField('ac', 9), 'left', 'b', 'end', 'd'), 'abcd');
  t.equal(after(new TextField('abc', 9), 'home', 'right', 'delete'), 'ac');
  t.equal(after(new TextField('aq\u0301b', 9), 'left', 'backspace'), 'ab');
  t.equal(after(new TextField('abc', 9), 'left', 'ctrl-u', 'x'), 'x');
});

t.test('it holds its width, and the first line of a paste once it is cleaned', async (t) => {
  const field = new TextField('名', 5, (typed) => typed.toUpperCase());
  field.update({ kind: 'paste', text: '  ab\ncd' });
  t.equal(field.text, '名AB');
  t.equal(after(field, 'home', 'x', 'y'), 'X名AB');
  t.equal(new TextField('a\x1b[2Jb', 9).text, 'a[2Jb');
});

t.test('a long text slides to keep the cursor in sight', async (t) => {
  const field = new TextField('abcdefgh', 20);
  const seen = () => {
    const frame = new Frame(5, 1);
    field.draw(frame, { x: 0, y: 0, width: 5, height: 1 });
    return [`${frame}`, frame.focus.x];
  };
  t.same(seen(), ['efgh', 4]);
  after(field, 'home');
  t.same(seen(), ['abcd', 0]);
});
