import t from 'tap';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { TestHub } from '../../support/hub';
import { maze } from '../../support/catalog';

t.test('someone who was removed from a room cannot be invited to it', async (t) => {
  const hall = new TestHub(t);
  const [ana, eva] = await hall.gather(usualPlan(maze), ['Ana', 'Eva']);
  await hall.choose(ana, 'Everyone here', 'Eva', 'Remove Eva');
  await hall.press(ana, 'escape');
  await hall.join('Zoe');
  await hall.choose(ana, 'Invite someone');
  t.match(ana.text, 'Zoe');
  t.notMatch(ana.text, 'Eva');
  t.match(ana.member.invite(eva.member), { en: 'Eva was removed' });
  t.notOk(eva.member.invitation);
});
