import type { Destination } from "../../../ui/destination.ts";

/** All that a chart shows, already put into words, so that following the pointer formats nothing. */
export interface ChartModel {
  title: string;
  /** What the first column of its table is called. */
  periodHeading: string;
  columns: Column[];
  /** Drawn as stacked bars or as lines. */
  series: ChartSeries[];
  shape: "bars" | "lines";
  /** The sum of the bars, in the tooltip and the table. Absent where the one series is that sum. */
  total?: { name: string; texts: string[] };
  axis: ValueAxis;
  markers: Marker[];
  markersLabel: string;
}

export interface ValueAxis {
  /** The amount whose multiples make round ticks, such as a minute, given the highest value. */
  unitFor?(highest: number): number;
  isWhole?: boolean;
  text(value: number): string;
}

/** One hour or day. */
export interface Column {
  name: string;
  /** Its name on the axis. */
  tick: string;
  /** Its name and figure, for a screen reader. */
  label: string;
  /** It had runs, but their figure isn't known. */
  isUnknown: boolean;
  /** It hasn't ended, so its figure will still grow. */
  isUnderWay: boolean;
  destination: Destination;
}

export interface ChartSeries {
  name: string;
  /** A class that sets `--series`. */
  color: string;
  /** One for each column. Null leaves a gap. */
  values: (number | null)[];
  texts: string[];
}

/** The commits within one column. */
export interface Marker {
  column: number;
  label: string;
  commits: { title: string; byline: string; destination: Destination }[];
}
