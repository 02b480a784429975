import type { Feature } from "@bagwood/core";
import type { GraphBuilder, TensorName } from "./graph-builder.ts";

type CalendarPart = NonNullable<Feature["calendar"]>["part"];

/** Appends a column to `input` for each calendar part, so that callers supply only the dates. */
export function appendCalendarParts(
  graph: GraphBuilder,
  features: readonly Feature[],
  input: TensorName,
): TensorName {
  const derived = features.flatMap(({ calendar }) => {
    if (!calendar) return [];
    const featureIndex = features.findIndex(({ name }) => name === calendar.of);
    const dates = graph.apply("Gather", [input, graph.addIntegers([featureIndex])], { axis: 1 });
    const isPresent = graph.apply("Equal", [dates, dates]);
    const milliseconds = graph.cast(
      graph.apply("Where", [isPresent, dates, graph.addFloats([0])]),
      "int64",
    );
    const part = graph.cast(extractCalendarPart(graph, milliseconds, calendar.part), "double");
    return graph.apply("Where", [isPresent, part, dates]);
  });
  return derived.length > 0 ? graph.apply("Concat", [input, ...derived], { axis: 1 }) : input;
}

const millisecondsPerHour = 3_600_000;
/** The Gregorian calendar repeats after 400 years, which are a whole number of weeks. */
const daysPerEra = 146_097;
/** From Wednesday 0000-03-01 to 1970-01-01. A year that starts in March ends on its leap day. */
const daysTo1970 = 719_468;

/** @see Hinnant (2013), chrono-Compatible Low-Level Date Algorithms, `civil_from_days`. */
function extractCalendarPart(
  graph: GraphBuilder,
  milliseconds: TensorName,
  part: CalendarPart,
): TensorName {
  const defineScalarOperator = (type: string) => (value: TensorName, scalar: number) =>
    graph.apply(type, [value, graph.addIntegers([scalar])]);
  const addScalar = defineScalarOperator("Add");
  const multiplyByScalar = defineScalarOperator("Mul");
  const divideByScalar = defineScalarOperator("Div");
  const modulo = defineScalarOperator("Mod");
  const addTensors = (a: TensorName, b: TensorName): TensorName => graph.apply("Add", [a, b]);
  const subtractTensors = (a: TensorName, b: TensorName): TensorName => graph.apply("Sub", [a, b]);

  // The result of Mod is nonnegative, so each later integer division rounds down.
  const era = daysPerEra * 24 * millisecondsPerHour;
  const sinceEra = modulo(addScalar(milliseconds, daysTo1970 * 24 * millisecondsPerHour), era);
  const hours = divideByScalar(sinceEra, millisecondsPerHour);
  if (part === "hour") return modulo(hours, 24);
  const day = divideByScalar(hours, 24);
  if (part === "weekday") return modulo(addScalar(day, 2), 7);

  const leapDays = addTensors(
    subtractTensors(divideByScalar(day, 1460), divideByScalar(day, 36_524)),
    divideByScalar(day, daysPerEra - 1),
  );
  const year = divideByScalar(subtractTensors(day, leapDays), 365);
  const dayOfYear = subtractTensors(
    day,
    subtractTensors(
      addTensors(multiplyByScalar(year, 365), divideByScalar(year, 4)),
      divideByScalar(year, 100),
    ),
  );
  const monthsSinceMarch = divideByScalar(addScalar(multiplyByScalar(dayOfYear, 5), 2), 153);
  return modulo(addScalar(monthsSinceMarch, 2), 12);
}
