/**
 * Each agent, and the panel, is given what is left of `budgetUsd` and takes that for the budget.
 * This puts its complaint in terms of the whole, which is the figure that the user can raise.
 */
export const inTermsOfWhole = (budgetUsd: number, message: string): string =>
  message
    .replace(
      /budget of ([\d.]+) USD is too small to finish \(([\d.]+) USD spent\)/g,
      (_, left: string, spent: string) =>
        `budget of ${budgetUsd} USD is too small to finish (${(budgetUsd - Number(left) + Number(spent)).toFixed(2)} USD spent)`,
    )
    .replace(
      /and the limit is (\$\d+\.\d+)/g,
      (_, left: string) => `and ${left} is left of the budget of ${budgetUsd} USD`,
    );
