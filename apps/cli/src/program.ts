import { Command, type CommanderError, Help, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { CommandName } from "./definitions/commands.ts";
import type { FlagEntry, Reference } from "./definitions/reference.ts";
import type { TypedFlags } from "./input/parse-flags.ts";
import { print, printMessage } from "./terminal/print.ts";
import { usageError } from "./usage-error.ts";

type Run = (name: CommandName, args: string[], flags: TypedFlags) => Promise<void>;

/** Turns the definitions into a parser of `words`, which hands what it finds to `run`. */
export function createProgram(reference: Reference, words: readonly string[], run: Run): Command {
  const exit = (error: CommanderError): never => {
    if (error.exitCode === 0) process.exit(0);
    const command = reference.commands.find(({ name }) => name === words[0]);
    usageError(error, words, command?.name).forEach(printMessage);
    process.exit(2);
  };
  const program = new Command("bagwood")
    .description(reference.description)
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "Print a command's help")
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${argumentsOf(command)}` })
    .configureOutput({
      writeOut: (text) => print(text.replace(/\n$/, "").split("\n")),
      outputError: () => {},
    })
    .exitOverride(exit)
    .addHelpText("after", `${examples(reference)}\n\n${new Help().boxWrap(reference.notes, 80)}`);

  for (const definition of reference.commands) {
    const { name, flags } = definition;
    const command = program
      .command(name)
      .summary(definition.summary)
      .description(definition.description)
      .addHelpText("after", examples(definition));
    for (const { name, about, optional } of definition.arguments) {
      command.argument(optional ? `[${name}]` : `<${name}>`, about);
    }
    for (const flag of flags) command.addOption(createOption(flag));
    for (const flag of reference.alwaysAccepted) {
      if (flags.every(({ name }) => name !== flag.name))
        command.addOption(createOption(flag).hideHelp());
    }
    command.action(() => {
      const typed = Object.entries(command.opts()).filter(
        ([option]) => command.getOptionValueSource(option) === "cli",
      );
      return run(name as CommandName, command.args, Object.fromEntries(typed));
    });
  }
  return program;
}

function createOption(flag: FlagEntry): Option {
  const { name, value, about, choices, required, group } = flag;
  const placeholder = value ? ` ${value.startsWith("[") ? value : `<${value}>`}` : "";
  const notes = [
    choices?.map((choice) => (/\w/.test(choice) ? choice : `"${choice}"`)).join(" | "),
    flag.default && `default: ${flag.default}`,
    required && "required",
  ].filter(Boolean);
  const description = notes.length > 0 ? `${about} (${notes.join("; ")})` : about;
  const option = new Option(name + placeholder, description);
  if (value)
    option.argParser<string[]>((text, before) =>
      Array.isArray(before) ? [...before, text] : [text],
    );
  return option.makeOptionMandatory(required).helpGroup(`${group}:`);
}

function argumentsOf({ registeredArguments }: Command): string {
  return registeredArguments
    .map((word) => (word.required ? word.name() : `[${word.name()}]`))
    .join(" ");
}

function examples(definition: Pick<Reference, "examples">): string {
  const lines = definition.examples.map(({ about, command }) => `  # ${about}\n  ${command}`);
  return `\nExamples:\n${lines.join("\n\n")}`;
}
