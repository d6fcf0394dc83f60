package io.github.benchsuite.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.settings.Typed;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The search, on made-up functions whose methods each have a formula for their work. */
class SearchTest {
  private static final List<Shape> SHAPES =
      Shapes.from(List.of("Some *text* and a [link](url)."), List.of("<!--")).subList(0, 1_500);

  private Instant now = Instant.EPOCH;
  private Duration perCall = Duration.ZERO;
  private GateTerms terms = GateTerms.NONE;
  private List<Shape> remembered = List.of();
  private List<String> uncounted = List.of();

  @Test
  void eachFaultIsFoundOnceUnderItsMethodWithItsShortestInput() {
    Scaling.Gate gate =
        explore(Map.of("a.Links.scan", quadraticIn("["), "a.Html.scan", quadraticIn("<!--")));

    assertThat(gate.status()).isEqualTo(Status.FAILED);
    assertThat(gate.findings())
        .extracting(finding -> finding.hotSpot() + " " + finding.input())
        .containsExactlyInAnyOrder(
            "a.Links.scan \"[\".repeat(n)", "a.Html.scan \"<!--\".repeat(n)");
    assertThat(String.join("\n", gate.failures()))
        .contains(
            "ScalingGate.of((index, n) -> \"[\".repeat(n), function).baseCount(1).baseSize(",
            ".accept(\"Links.scan\"");
  }

  @Test
  void aFaultThatBeginsPastABufferIsFound() {
    assertThat(
            explore(Map.of("a.B.c", text -> Math.pow(Math.max(0, text.length() - 8_192), 2) / 100))
                .findings())
        .hasSize(1);
  }

  @Test
  void anExponentialIsStopped() {
    assertThat(explore(Map.of("a.B.c", text -> Math.pow(2, count(text, "(")))).findings())
        .extracting(Scaling.Finding::input)
        .containsExactly("\"(\".repeat(n)");
  }

  @Test
  void codeThatIsLinearInTheEndPassesAndClaimsNoProof() {
    Scaling.Gate gate =
        explore(
            Map.of(
                "a.Capped.scan", text -> count(text, "[") * Math.min(500, count(text, "[")),
                "a.Buffer.spill", text -> 200.0 * Math.max(0, text.length() - 1_024),
                "a.Words.sort", text -> 10 * text.length() * Math.log(text.length())));

    assertThat(gate.status()).isEqualTo(Status.PASSED);
    assertThat(gate.notes()).singleElement().asString().contains("tried 1,500 shapes", "no proof");
  }

  @Test
  void anExponentTellsAGentleCurveFromALine() {
    Map<String, ToDoubleFunction<String>> gentle =
        Map.of("a.B.c", text -> 50 * Math.pow(text.length(), 1.3));
    assertThat(explore(gentle).status()).isEqualTo(Status.PASSED);

    terms = GateTerms.NONE.withMaxExponent(1.2);

    assertThat(explore(gentle).failures())
        .singleElement()
        .asString()
        .contains("the ceiling of 5.28 that maxExponent(1.2) sets");
  }

  @Test
  void anAcceptedFaultPassesHidesNoOtherAndIsMissedOnceFixed() {
    terms = GateTerms.NONE.with(new GateTerms.Acceptance("Links.scan", "It is capped."));

    Scaling.Gate known = explore(Map.of("a.Links.scan", quadraticIn("[")));
    assertThat(known.status()).isEqualTo(Status.PASSED);
    assertThat(known.findings())
        .extracting(Scaling.Finding::accepted)
        .containsExactly("It is capped.");
    assertThat(known.warnings()).isEmpty();
    assertThat(
            explore(Map.of("a.Links.scan", quadraticIn("["), "a.Html.scan", quadraticIn("<!--")))
                .failures())
        .singleElement()
        .asString()
        .contains("Html.scan");
    assertThat(explore(Map.of()).warnings())
        .singleElement()
        .asString()
        .startsWith("accepts Links.scan, which was not found");
  }

  @Test
  void aSearchThatIsCutShortOrMissesWorkNeverPassesButStillFindsWhatItRemembers() {
    uncounted = List.of("a child process");
    assertThat(explore(Map.of()).status()).isEqualTo(Status.SKIPPED);

    uncounted = List.of();
    perCall = Duration.ofSeconds(5);
    assertThat(explore(Map.of()).skips())
        .singleElement()
        .asString()
        .contains("cut short by exploreTime");

    remembered = List.of(Shape.of(Shape.Part.repeated("<!--")));
    assertThat(explore(Map.of("a.Html.scan", quadraticIn("<!--"))).status())
        .isEqualTo(Status.FAILED);
  }

  @Test
  void aShapeThatHangsIsLostAlone() {
    Scaling.Gate gate =
        explore(
            Map.of(
                "a.Links.scan",
                quadraticIn("["),
                "a.B.waits",
                text -> text.matches("\\*+") ? Double.NaN : 0));

    assertThat(gate.findings()).hasSize(1);
    assertThat(gate.warnings()).contains("could not measure \"*\".repeat(n), which hung.");
  }

  @Test
  void aShapeThatGrowsTooFastAndThenHangsKeepsTheGateFromPassing() {
    Scaling.Gate gate =
        explore(
            Map.of(
                "a.B.c",
                text -> count(text, "[") > 3_000 ? Double.NaN : Math.pow(count(text, "["), 2)));

    assertThat(gate.status()).isNotEqualTo(Status.PASSED);
    assertThat(gate.skips()).singleElement().asString().contains("grew too fast", "hung.");
  }

  @Test
  void anAcceptedMethodThatNeverEndsFails() {
    terms = GateTerms.NONE.with(new GateTerms.Acceptance("B.c", "It is capped."));

    assertThat(
            explore(
                    Map.of(
                        "a.B.c",
                        text -> text.contains("((") ? 1e18 : Math.pow(count(text, "["), 2)))
                .failures())
        .singleElement()
        .asString()
        .contains("the work of an example")
        .doesNotContain(".accept(");
  }

  @Test
  void aFunctionThatIgnoresItsInputFails() {
    assertThat(explore(Map.of("a.B.c", text -> -100.0 * text.length())).failures())
        .singleElement()
        .asString()
        .startsWith("did the same work on every input");
  }

  private Scaling.Gate explore(Map<String, ToDoubleFunction<String>> methods) {
    InstantSource time = () -> now;
    return new Search(
            new Formulas(methods),
            terms,
            5_000,
            Duration.ofSeconds(30),
            time.withZone(ZoneOffset.UTC))
        .run(remembered, SHAPES)
        .toGate("Bench:gate", uncounted, Typed.MAVEN);
  }

  private static ToDoubleFunction<String> quadraticIn(String part) {
    return text -> Math.pow(count(text, part), 2);
  }

  private static double count(String text, String part) {
    return (double) (text.length() - text.replace(part, "").length()) / part.length();
  }

  /** Beside its methods, the function does 100 units for each character. NaN stands for a hang. */
  private final class Formulas implements ShapeMeter {
    private final Map<String, ToDoubleFunction<String>> methods;

    Formulas(Map<String, ToDoubleFunction<String>> methods) {
      this.methods = methods;
    }

    @Override
    public Screening screen(Shape shape, int n, long limit) throws GateFailure {
      Call large = count(shape, 4 * n, limit);
      List<String> names = methods.keySet().stream().sorted().toList();
      return new Screening(
          large.stopped() ? 0 : count(shape, n, limit).units(),
          large.stopped() ? 0 : count(shape, 2 * n, limit).units(),
          large.units(),
          names.stream()
              .filter(name -> methods.get(name).applyAsDouble(shape.at(n)) > 0)
              .map(names::indexOf)
              .toList());
    }

    @Override
    public Call count(Shape shape, int n, long limit) throws GateFailure {
      now = now.plus(perCall);
      String text = shape.at(n);
      double units =
          1_000
              + 100.0 * text.length()
              + methods.values().stream().mapToDouble(work -> work.applyAsDouble(text)).sum();
      if (Double.isNaN(units)) {
        throw new GateFailure("hung.");
      }
      return new Call(
          Math.min(limit, (long) units), units >= limit, Optional.empty(), Optional.empty());
    }

    @Override
    public List<HotSpot> locate(Shape shape, Sampled base, Sampled scaled) {
      String worst =
          Collections.max(
              methods.keySet(),
              Comparator.comparing(name -> methods.get(name).applyAsDouble(shape.at(scaled.n()))));
      return List.of(new HotSpot(worst, Optional.empty(), worst, List.of(worst)));
    }
  }
}
