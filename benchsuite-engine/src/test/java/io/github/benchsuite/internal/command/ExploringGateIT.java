package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.results.Scaling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Exploring gates in real forks. Their time is so long that only counts decide. */
@Execution(ExecutionMode.CONCURRENT)
class ExploringGateIT {
  private ChangingModule module;

  @BeforeEach
  void makeModule(@TempDir Path directory) throws IOException {
    module = new ChangingModule(directory);
  }

  @Test
  void aLiteralOfTheCodeLeadsToWorkBeforeARejectionAndTheGateToPasteFailsToo() throws IOException {
    String parser =
        """
        class Parser {
          static int parse(String text) { int sum = 0; for (int i = 0; i < text.length(); i++) if (text.startsWith("{%", i)) sum += end(text, i); if (sum < 0) throw new IllegalStateException(); return sum; }
          static int end(String text, int from) { return text.indexOf('}', from); }
        }
        Map<String, Integer> cache = new HashMap<>();
        Operation<String> function = text -> cache.computeIfAbsent(text, Parser::parse);
        """;
    module.registers(
        parser + "b.gate(\"parse\", ScalingGate.explore(List.of(\"a b\"), function));");

    String failure = explore();

    List<Scaling.Finding> findings = module.scaling().gates().get(0).findings();
    assertThat(findings).extracting(Scaling.Finding::input).containsExactly("\"{%\".repeat(n)");
    assertThat(findings.get(0).hotPath())
        .last()
        .asString()
        .startsWith("Bench$1Parser.end(Bench.java:");
    assertThat(failure).contains("with a function that catches java.lang.IllegalStateException");
    assertThat(module.file(".benchsuite/findings")).isNotEmptyDirectory();

    explore();
    // What the cache holds by then sways the last digits of a ratio.
    assertThat(module.scaling().gates().get(0).findings())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("ratio")
        .isEqualTo(findings);

    module.registers(
        parser.replace("throw new IllegalStateException()", "return 0")
            + failure.replaceFirst(
                "(?s).*alone: (.*baseSize\\(\\d+\\)).*",
                "b.gate(\"pasted\", $1.beforePass(cache::clear));"));
    assertThat(explore()).contains("Bench:pasted is over the ceiling of 8", "Bench$1Parser.end(");
  }

  @Test
  void exponentialAndEndlessCodeIsStoppedEvenIfThatDamagesItsState() throws IOException {
    module.registers(
        """
        class Parser {
          static boolean busy;
          static int parse(String text) { if (busy) throw new IllegalStateException(); busy = true; int ways = text.matches("c+") ? ways(text.length()) : 0; while (text.matches("a+")) ways++; busy = false; return ways + text.hashCode(); }
          static int ways(int n) { return n < 2 ? 1 : ways(n - 1) + ways(n - 2); }
        }
        b.gate("parse", ScalingGate.explore(List.of("b c"), Parser::parse));
        """);

    assertThat(explore())
        .contains("on \"c\".repeat(n)", "above all in Bench$1Parser.ways(")
        .contains(
            "on \"a\".repeat(n)",
            "times the work of an example, above all in Bench$1Parser.parse(");
  }

  @Test
  void aStackOverflowAndAForkThatDiesAreReportedAndDoNotFailTheGate() throws IOException {
    module.registers(
        """
        class Parser {
          static int depth(String text, int at) { return at < text.length() && text.charAt(at) == '(' ? 1 + inner(text, at) : text.hashCode(); }
          static int inner(String text, int at) { return depth(text, at + 1); }
        }
        b.gate("parse", ScalingGate.explore(List.of("(b)"), text -> { if (text.equals("b".repeat(8))) Runtime.getRuntime().halt(3); return Parser.depth(text, 0); }));
        b.gate("throws", ScalingGate.explore(List.of("1", "private"), Integer::parseInt));
        """);

    assertThat(explore())
        .startsWith(
            "Bench:throws threw java.lang.NumberFormatException from the function, on example 2")
        .doesNotContain("private");
    assertThat(module.scaling().gates().get(0).status()).isEqualTo(Status.PASSED);
    assertThat(module.printed())
        .contains(
            "Bench:parse overflows the stack in Bench$1Parser.depth, on ",
            "could not measure \"b\".repeat(n), which ended the JVM with exit code 3",
            "That is no proof");
  }

  @Test
  void aFunctionThatRejectsAllAfterOneBadInputFails() throws IOException {
    module.registers(
        """
        List<String> open = new ArrayList<>();
        b.gate("parse", ScalingGate.explore(List.of("1"), text -> { open.add(text); if (open.size() > 1) throw new IllegalStateException(); Long.parseLong(text); return open.remove(0); }));
        """);

    assertThat(explore()).contains("on example 1", "Reset that in beforePass.");
  }

  @Test
  void aRunawayThatFillsTheHeapIsFoundAndSoIsAQuadraticInAPool() throws IOException {
    module.registers(
        """
        class Parser {
          static Object fill(String text) { List<Object> all = new ArrayList<>(); while (text.matches("[(]+")) all.add(new long[1_000]); return text.toCharArray(); }
          static int scan(String text) { int sum = 0; for (int i = 0; i < text.length(); i++) sum += text.indexOf(')', i); return sum; }
        }
        var pool = java.util.concurrent.Executors.newSingleThreadExecutor();
        b.gate("heap", ScalingGate.explore(List.of("a"), Parser::fill));
        b.gate("pool", ScalingGate.explore(List.of("a"), text -> pool.submit(() -> Parser.scan(text)).get()));
        """);

    assertThat(module.run(Goal.SCALING_GATE, "exploreTime=1h", "jvmArgs=-Xmx64m"))
        .contains("above all in Bench$1Parser.fill(", "above all in Bench$1Parser.scan(");
  }

  private String explore() {
    return module.run(Goal.SCALING_GATE, "meter=work", "exploreTime=1h");
  }
}
