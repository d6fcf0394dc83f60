package io.github.benchsuite.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Typed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShardAssignmentTest {
  @Test
  void everyPointIsInExactlyOneShardHoweverTheSuitesAreOrdered() {
    List<String> all = ids(Modules.plan(List.of(), Modules.TEXT, Modules.STORE));
    for (int count = 1; count <= 9; count++) {
      List<String> dealt = new ArrayList<>();
      for (int number = 1; number <= count; number++) {
        List<Entry> shard =
            Typed.onCommandLine("shard=" + number + "/" + count, "requiredResults=uuid");
        Plan plan = Modules.plan(shard, Modules.TEXT, Modules.STORE);

        assertThat(ids(plan))
            .containsExactlyInAnyOrderElementsOf(
                ids(Modules.plan(shard, Modules.STORE, Modules.TEXT)))
            .hasSizeBetween(all.size() / count, (all.size() + count - 1) / count);
        assertThat(
                SelectionCheck.of(
                    List.of(plan.matches()),
                    new SelectionCheck.Circumstances(false, false, Typed.MAVEN)))
            .isEqualTo(new SelectionCheck(List.of(), List.of(), List.of()));
        dealt.addAll(ids(plan));
      }
      assertThat(dealt).containsExactlyInAnyOrderElementsOf(all);
    }
  }

  private static List<String> ids(Plan plan) {
    return plan.points().stream().map(point -> point.rowName().id()).toList();
  }
}
