package io.github.benchsuite.internal.bisect;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Bisection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchTest {

  @Test
  void itFindsTheGuiltyCommitInAnyGraph() {
    RandomGenerator random = new SplittableRandom(1);
    for (int round = 0; round < 200; round++) {
      Map<String, List<String>> graph = line(2 + random.nextInt(60));
      for (int merge = 2; merge < graph.size(); merge += 2 + random.nextInt(5)) {
        String fork = "c" + random.nextInt(merge - 1);
        graph.put("c" + merge, List.of("c" + (merge - 1), graph.get("c" + (merge - 1)).get(0)));
        graph.put("c" + (merge - 1), List.of(fork));
      }
      String guilty = "c" + random.nextInt(graph.size());

      assertThat(search(graph, guilty, Set.of(), new ArrayList<>())).containsExactly(guilty);
    }
  }

  @Test
  void thirtyTwoCommitsTakeFiveTrials() {
    for (int guilty = 0; guilty < 32; guilty++) {
      List<String> tried = new ArrayList<>();
      search(line(32), "c" + guilty, Set.of(), tried);

      assertThat(tried).hasSize(5);
    }
  }

  @Test
  void itLeavesAStretchOfBrokenCommitsQuickly() {
    Set<String> broken = IntStream.range(20, 45).mapToObj(index -> "c" + index).collect(toSet());
    List<String> tried = new ArrayList<>();

    assertThat(search(line(64), "c50", broken, tried)).containsExactly("c50");
    assertThat(tried).hasSizeLessThan(12);
  }

  @Test
  void brokenCommitsBesideTheGuiltyOneLeaveARange() {
    assertThat(search(line(16), "c7", Set.of("c6", "c7"), new ArrayList<>()))
        .containsExactly("c6", "c7", "c8");
  }

  private static List<String> search(
      Map<String, List<String>> graph, String guilty, Set<String> broken, List<String> tried) {
    Set<String> slow = new HashSet<>(Set.of(guilty));
    graph.forEach(
        (commit, parents) -> {
          if (parents.stream().anyMatch(slow::contains)) {
            slow.add(commit);
          }
        });
    Search search = new Search(graph);
    for (Optional<String> next = search.next(); next.isPresent(); next = search.next()) {
      Bisection.Outcome speed =
          slow.contains(next.get()) ? Bisection.Outcome.SLOW : Bisection.Outcome.FAST;
      search.learn(next.get(), broken.contains(next.get()) ? Bisection.Outcome.SKIPPED : speed);
      tried.add(next.get());
    }
    return search.suspects();
  }

  private static Map<String, List<String>> line(int length) {
    Map<String, List<String>> graph = new LinkedHashMap<>();
    IntStream.range(0, length).forEach(index -> graph.put("c" + index, List.of("c" + (index - 1))));
    return graph;
  }
}
