package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.settings.Typed;

final class Budgets {
  private Budgets() {}

  static PairBudget of(String... settings) {
    return PairBudget.of(Typed.settings(settings).sampling());
  }
}
