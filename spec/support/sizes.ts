export const SIZES = [
  [40, 16],
  [45, 30],
  [80, 23],
  [90, 18],
  [160, 48],
];

/** Shows the client's screen at each size, and gives what is wrong with it. Ends at 80×24. */
export async function faultsAtEverySize(client, sizes = SIZES) {
  const faults = [];
  for (const [width, height] of [...sizes, [80, 24]]) {
    await client.resize(width, height);
    const { frame } = client;
    const { x, y } = frame.focus ?? {};
    const report = (fault) => faults.push(`${width}x${height}: ${fault}\n${client.screen}`);
    if (frame.width > width || frame.height > height) report('larger than the window');
    if (frame.overflowed) report('something is cut off');
    if (!(x >= 0 && x < frame.width && y >= 0 && y < frame.height))
      report('the focus is out of sight');
  }
  return faults;
}
