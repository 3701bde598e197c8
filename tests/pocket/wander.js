/** Takes each kind of offer that can be reached from the menu. It gives their names, and any crash. */
async ({ show, act }) => {
  const [taken, crashes, queue] = [new Map(), [], []];
  const look = (value) => {
    if (value?.label && value.action && !value.link) queue.push(value.action);
    if (value?.kind === "form") {
      const typed = Object.fromEntries(value.fields.map((field) => [field.name, field.value]));
      for (const { action } of value.submit) action.fields = { ...action.fields, ...typed };
    }
    if (value && typeof value === "object") Object.values(value).forEach(look);
  };
  look(await show("menu.show"));
  while (queue.length > 0) {
    const action = queue.pop();
    const kind = action.name === "menu.place" ? action.fields.name : action.name;
    const most = action.name === "practice.start" ? 12 : 2;
    if ((taken.get(kind) ?? 0) >= most) continue;
    taken.set(kind, (taken.get(kind) ?? 0) + 1);
    try {
      const screen = await act(action);
      look(screen);
      const { prompt } = screen;
      const answer = prompt?.usual || "10";
      if (prompt?.action) queue.push({ ...prompt.action, fields: { ...prompt.action.fields, answer } });
    } catch ({ message }) {
      if (/went wrong|cannot be opened/.test(message)) crashes.push(`${action.name}: ${message}`);
    }
  }
  return { taken: [...taken.keys()], crashes };
}
