// An Arena bot in the manner of ClashJS. It needs Node.js. Watch it fight with: srpg arena scout.js hunter

// A position is [row, column], and north lowers the row.
function directionTo([row, column], [goalRow, goalColumn]) {
  if (row !== goalRow) return goalRow < row ? "north" : "south";
  return goalColumn < column ? "west" : "east";
}

const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const inLine = (a, b) => (a[0] === b[0]) !== (a[1] === b[1]);

module.exports = {
  info: { name: "scout", style: 1 },

  // Is called once a turn. Answering nothing waits.
  ai(me, enemies, { ammoPosition }) {
    const face = (goal, then) => (directionTo(me.position, goal) === me.direction ? then : directionTo(me.position, goal));
    const target = enemies.find((enemy) => inLine(me.position, enemy.position));
    if (me.ammo && target) return face(target.position, "shoot");

    const [nearest] = ammoPosition.sort((a, b) => distance(me.position, a) - distance(me.position, b));
    if (nearest) return face(nearest, "move");
  },
};
