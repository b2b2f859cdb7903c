/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What is known of the trial arm, against the control. */
export type MetricVerdict =
  /** The whole interval is on the better side. */
  | 'BETTER'
  /** It may be better or worse. That doesn't mean that it is no worse. */
  | 'UNCLEAR'
  /** The whole interval is on the worse side. */
  | 'WORSE';

/** Why a metric has no bounds, so that its guard can't act. */
export type NoBoundsReason =
  /** At 100%, nobody is left to compare with. */
  | 'NO_CONTROL'
  /** No run so far carries it, as with a cost or a score that workers don't report. */
  | 'NO_VALUES'
  /** Every unit so far has the same value, as when none has failed yet. */
  | 'NO_VARIATION'
  /** An arm has fewer than 30 units with it. */
  | 'TOO_FEW_UNITS';

export type TrialResultsQueryVariables = Exact<{
  number: number;
}>;


export type TrialResultsQuery = { proposal: { trial: { runsWithoutUnit: number, control: { runs: number }, trial: { runs: number }, metrics: Array<{ metric: string, higherIsBetter: boolean, control: number | null, trial: number | null, controlUnits: number, trialUnits: number, low: number | null, high: number | null, noBounds: NoBoundsReason | null, verdict: MetricVerdict, tolerance: number | null }> } | null } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}

export const TrialResultsDocument = new TypedDocumentString(`
    query TrialResults($number: Int!) {
  proposal(number: $number) {
    trial {
      runsWithoutUnit
      control {
        runs
      }
      trial {
        runs
      }
      metrics {
        metric
        higherIsBetter
        control
        trial
        controlUnits
        trialUnits
        low
        high
        noBounds
        verdict
        tolerance
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TrialResultsQuery, TrialResultsQueryVariables>;