export interface BudgetLimits {
  serverBytes: number;
  projectBytes: number;
  tokenBytes: number;
  timeShare: number;
}
