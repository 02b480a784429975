/** Keeps prose from being read as HTML, maths or the end of a table cell. Code spans stay. */
const escaped = (text) =>
  text.replace(/`[^`]*`|[<$|*]/g, (found) => (found[0] === "`" ? found : `\\${found}`));
const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;

function table(header, rows) {
  return [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

function examplesBlock(examples) {
  const lines = examples.map(({ about, command }) => `# ${about}\n${command}`);
  return `\`\`\`sh\n${lines.join("\n\n")}\n\`\`\``;
}

function flagRow(flag) {
  const choices = flag.choices ? ` (${flag.choices.map(code).join(", ")})` : "";
  return [
    code([flag.name, flag.value].filter(Boolean).join(" ")),
    escaped(flag.about) + choices,
    flag.required ? "required" : escaped(flag.default ?? ""),
  ];
}

function commandSection({ name, description, arguments: words, flags, examples }) {
  const usage = words.map((word) => (word.optional ? `[${word.name}]` : word.name));
  const groups = [...new Set(flags.map(({ group }) => group))];
  return [
    `## ${name}`,
    code(["bagwood", name, ...usage, "[flags]"].join(" ")),
    escaped(description),
    words.map((word) => `- ${code(word.name)}: ${escaped(word.about)}`).join("\n"),
    examplesBlock(examples),
    ...groups.map((group) =>
      table(
        [group, "Meaning", "Default"],
        flags.filter((flag) => flag.group === group).map(flagRow),
      ),
    ),
  ];
}

/** The Markdown page of every command and flag. */
export function commandsPage({ description, notes, examples, commands }) {
  const blocks = [
    "# Commands",
    escaped(description),
    examplesBlock(examples),
    escaped(notes),
    table(
      ["Command", "What it does"],
      commands.map(({ name, summary }) => [`[${code(name)}](#${name})`, escaped(summary)]),
    ),
    ...commands.flatMap(commandSection),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
