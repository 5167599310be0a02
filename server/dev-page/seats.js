// Shows the room of `turnhall dev` once for each of its players.

const [form, count, alert, main] = ['form', 'select', 'pre', 'main'].map((name) =>
  document.querySelector(name),
);
let shownRoom;

function frameFor(room, identity) {
  const { name } = identity.player;
  // A page in a named frame keeps its storage apart, under that name.
  sessionStorage.setItem(`turnhall.tab-identity ${name}`, JSON.stringify(identity));
  return Object.assign(document.createElement('iframe'), { name, title: name, src: `/r/${room}` });
}

function show({ room, players = [], least, most, fault }) {
  Object.assign(alert, { hidden: !fault, textContent: fault });
  if (room === shownRoom) return;
  shownRoom = room;
  count.replaceChildren(...Array.from({ length: most - least + 1 }, (_, more) => new Option(least + more)));
  count.value = players.length;
  main.replaceChildren(...players.map((identity) => frameFor(room, identity)));
}

/** The server is away for a moment at each reload. */
const ask = (path, method) =>
  fetch(path, { method })
    .then((response) => response.json())
    .then(show, () => {});

const deal = () => ask(`deal?seats=${count.value}`, 'POST');
count.addEventListener('change', deal);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  void deal();
});

for (;;) {
  await ask('showing');
  await new Promise((resolve) => setTimeout(resolve, 400));
}
