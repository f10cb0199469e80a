import t from 'tap';
import { Frame } from '../../lib/ui/frame';
import { keyNamed } from '../../lib/ui/input';
import { NameField } from '../../lib/ui/name-field';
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

t.test('it keeps all of a paste once it is cleaned, and tells when that is too long', async (t) => {
  const field = new TextField('名', 5, (typed) => typed.toUpperCase());
  field.update({ kind: 'paste', text: '  ab\ncd\n' });
  t.match([field.text, field.excess], ['名AB CD', { en: /5 characters fit/ }]);
  t.same([after(field, 'backspace', 'backspace'), field.excess], ['名AB ', undefined]);
  t.equal(new TextField('a\x1b[2Jb', 9).text, 'a[2Jb');
});

t.test('a name that is too long is refused, even if its start would do', async (t) => {
  const field = new NameField('');
  field.update({ kind: 'paste', text: 'Maria del Carmen Gil Perez' });
  t.equal(field.name, undefined);
  field.update(keyNamed('backspace'));
  t.equal(field.name, 'Maria del Carmen Gil');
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
