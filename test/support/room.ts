const SUMS = { '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b, min: Math.min, max: Math.max };
const RELATIONS = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<=': (a, b) => a <= b,
  in: (a, b) => b.includes(a),
};
const DEFAULTS = { player: '', rotation: 0, x: 0, y: 0, z: 0, layer: 0 };
const KNOWN_KEYS = {
  CALL: 'routine',
  COUNT: 'variable',
  FLIP: 'holder face',
  FOREACH: 'in loopRoutine',
  GET: 'property',
  IF: 'condition operand1 operand2 relation thenRoutine elseRoutine',
  INPUT: 'header fields',
  MOVE: 'from to count',
  RECALL: 'holder',
  ROTATE: 'angle',
  SELECT: 'property value relation type source collection sortBy',
  SET: 'property value collection',
  SHUFFLE: 'holder',
  SORT: 'holder key',
};

/**
 * A model of a room of VirtualTabletop.io, with just the operations that kitpress writes. It throws on any other.
 * A pile is there only while it is dragged: a card in one counts as its holder's.
 */
export class Room {
  messages = [];
  players = new Set(['Ann']);
  #top = 1e5;
  #dragged;

  constructor(
    widgets,
    private seed = 1,
  ) {
    this.all = structuredClone(widgets).filter(({ type }) => type !== 'pile');
    this.piles = widgets.filter(({ type }) => type === 'pile');
    this.byId = new Map(this.all.map((widget) => [widget.id, widget]));
    for (const widget of this.all) widget.parent = widgets.find(isPile(widget.parent))?.parent ?? widget.parent;
  }

  widget(id) {
    if (!this.byId.has(id)) throw new Error(`no widget ${id}`);
    return this.byId.get(id);
  }

  get(widget, name) {
    const deck = widget.deck && this.widget(widget.deck);
    if (name === '_ancestor') return widget.parent;
    const usual = name === 'movable' ? widget.type === 'card' : DEFAULTS[name];
    return widget[name] ?? deck?.cardTypes[widget.cardType][name] ?? deck?.cardDefaults[name] ?? usual ?? null;
  }

  takes(target, widget) {
    const fits = (wanted) => Object.entries(wanted).every(([name, value]) => this.get(widget, name) === value);
    return [target.dropTarget ?? []].flat().some(fits);
  }

  /** From the top down. */
  inside(id, owner?) {
    return this.all
      .filter((one) => one.parent === id && this.takes(this.widget(id), one) && (!owner || one.owner === owner))
      .sort((a, b) => b.z - a.z);
  }

  names(id, owner?) {
    return this.inside(id, owner).map((card) => this.get(card, 'name'));
  }

  /** The id of the holder with this label. */
  labelled(text) {
    return this.all.find((one) => one.type === 'label' && one.text === text).id.replace(/\.label$/, '');
  }

  sit(...players) {
    for (const seat of this.all.filter(({ type }) => type === 'seat')) seat.player = players[seat.index - 1];
    for (const player of players) if (player) this.players.add(player);
    return this;
  }

  click(text, player = 'Ann') {
    const button = this.all.find((one) => one.type === 'button' && (one.id === text || one.text.startsWith(text)));
    this.#fire(button, 'clickRoutine', player);
    return this;
  }

  /** Lets go of it over `to`, or over the table. Returns whether `to` took it. */
  drag(id, to?, player = 'Ann') {
    const widget = this.widget(id);
    if (!this.get(widget, 'movable')) return false;
    this.players.add(player);
    this.#fire(widget, 'draggingChangeRoutine', player);
    const target = to && this.takes(this.widget(to), widget) ? this.widget(to) : undefined;
    this.#put(widget, target, player);
    return target !== undefined;
  }

  /** Drags cards to the table as one pile: their holder's own, or else the one that the site makes of them. */
  dragByHandle(ids, player = 'Ann') {
    const cards = ids.map((id) => this.widget(id));
    const made = { id: 'made', ...this.get(cards[0], 'onPileCreation') };
    const pile = this.piles.find(({ parent }) => parent === cards[0].parent) ?? made;
    this.#dragged = { pile, cards };
    this.#fire(pile, 'draggingChangeRoutine', player);
    this.#dragged = undefined;
    for (const card of cards) this.#put(card, undefined, player);
  }

  /** Its top left on the table, if nothing is turned. */
  at({ x = 0, y = 0, parent }) {
    const origin = parent ? this.at(this.widget(parent)) : { x: 0, y: 0 };
    return { x: origin.x + x, y: origin.y + y };
  }

  #put(widget, target, player) {
    const old = widget.parent && this.widget(widget.parent);
    Object.assign(widget, { parent: undefined, owner: undefined, z: ++this.#top }, old?.onLeave);
    if (old) this.#fire(old, 'leaveRoutine', player);
    if (old) this.#fan(old);
    if (!target) return;
    const place = { parent: target.id, x: target.dropOffsetX, y: target.dropOffsetY };
    Object.assign(widget, place, target.onEnter, target.childrenPerOwner && { owner: player });
    this.#fan(target);
    this.#fire(target, 'enterRoutine', player);
  }

  #fan({ id, stackOffsetX, dropOffsetX }) {
    for (const player of stackOffsetX ? this.players : [])
      for (const [index, card] of this.inside(id, player).reverse().entries())
        card.x = dropOffsetX + index * stackOffsetX;
  }

  #fire(widget, name, playerName) {
    const variables = { playerName, activePlayers: [...this.players] };
    this.#run(this.get(widget, name) ?? [], { widget, variables, collections: { thisButton: [widget] } });
  }

  #run(routine, scope) {
    const { widget, variables } = scope;
    const read = (value) => {
      const [, isProperty, name] = /^\$\{(PROPERTY )?(\w+)\}$/.exec(typeof value === 'string' ? value : '') ?? [];
      if (name && !isProperty && !(name in variables)) throw new Error(`no variable ${name}`);
      return !name ? value : isProperty ? this.get(widget, name) : variables[name];
    };
    for (const line of routine) {
      if (typeof line === 'string') {
        const words = line.split(' ').slice(3);
        const operands = words.filter((word) => !(word in SUMS)).map((word) => Number(read(word)));
        variables[line.split(' ')[1]] =
          words.length > 1 ? SUMS[words.find((w) => w in SUMS)](...operands) : operands[0];
        continue;
      }
      const { func, ...typed } = line;
      const stray = Object.keys(typed).find((key) => !KNOWN_KEYS[func].split(' ').includes(key));
      if (stray) throw new Error(`${func} has no ${stray} here`);
      this.#do(func, Object.fromEntries(Object.entries(typed).map(([key, value]) => [key, read(value)])), scope);
    }
  }

  #do(func, step, scope) {
    const { widget, variables, collections } = scope;
    const { collection = 'DEFAULT', relation = '==', property, value } = step;
    const holders = [step.holder ?? []].flat();
    const chosen = step.holder ? holders.flatMap((id) => this.inside(id)) : collections[collection];
    const by = variables.playerName;
    if (func === 'SELECT') {
      const found = (step.source ? collections[step.source] : this.all).filter(
        (one) => (!step.type || one.type === step.type) && RELATIONS[relation](this.get(one, property), value),
      );
      if (this.#dragged && RELATIONS[relation](this.get(this.#dragged.pile, property), value))
        found.push(...this.#dragged.cards);
      collections[collection] = step.sortBy ? found.sort((a, b) => a[step.sortBy] - b[step.sortBy]) : found;
    } else if (func === 'MOVE') {
      const to = this.widget(step.to);
      if (to.type === 'seat' && !to.player) throw new Error(`${to.id} is empty`);
      const target = to.type === 'seat' ? this.widget(to.hand) : to;
      for (const one of (step.from ? this.inside(step.from) : chosen).slice(0, step.count)) {
        if (!this.takes(target, one)) throw new Error(`${one.id} does not belong in ${target.id}`);
        this.#put(one, target, to.player ?? by);
      }
    } else if (func === 'RECALL') {
      const cards = this.all.filter(({ deck }) => deck && this.widget(deck).parent === step.holder);
      for (const card of cards) this.#put(card, this.widget(step.holder), by);
    } else if (func === 'SHUFFLE') {
      const lots = chosen.map((one) => [one, (this.seed = (this.seed * 48271) % 2147483647)]);
      for (const [one] of lots.sort((a, b) => a[1] - b[1])) one.z = ++this.#top;
    } else if (func === 'IF') {
      const isTrue = step.condition ?? RELATIONS[relation](step.operand1, step.operand2);
      this.#run((isTrue ? step.thenRoutine : step.elseRoutine) ?? [], scope);
    } else if (func === 'FOREACH' && !step.in) {
      for (const one of chosen) this.#run(step.loopRoutine, { ...scope, collections: { DEFAULT: [one] } });
    } else if (func === 'FOREACH') {
      for (variables.value of step.in) this.#run(step.loopRoutine, scope);
    } else if (func === 'GET') variables[property] = this.get(chosen[0], property);
    else if (func === 'COUNT') variables[step.variable ?? 'COUNT'] = chosen.length;
    else if (func === 'SET') for (const one of chosen) one[property] = value;
    else if (func === 'FLIP') for (const one of chosen) one.activeFace = step.face;
    else if (func === 'ROTATE') for (const one of chosen.slice(0, 1)) one.rotation = (one.rotation ?? 0) + step.angle;
    else if (func === 'SORT') this.#fan(this.widget(step.holder));
    else if (func === 'CALL') this.#fire(widget, step.routine, by);
    else this.messages.push(step.header);
  }
}

const isPile = (id) => (widget) => widget.type === 'pile' && widget.id === id;
