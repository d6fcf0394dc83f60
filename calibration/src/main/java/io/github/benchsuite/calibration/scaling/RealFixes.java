package io.github.benchsuite.calibration.scaling;

import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.results.Scaling;
import java.util.List;
import java.util.Objects;

/**
 * Runs a gate on quadratics that were later fixed, to see whether it names what the fix changed.
 */
public final class RealFixes {
  /**
   * One fault.
   *
   * @param changed the methods on the slow path that its fix changed
   */
  private record Fix(String artifact, String input, String function, List<String> changed) {}

  private static final String COMMONMARK = "org.commonmark:commonmark:0.24.0";
  private static final String MARKDOWN = "org.commonmark.parser.Parser.builder().build()::parse";
  private static final String COLLECTIONS = "commons-collections:commons-collections:3.2.1";
  private static final String NUMBERS = "IntStream.range(0, n).boxed().toList()";

  private static final List<Fix> FIXES =
      List.of(
          new Fix(
              COMMONMARK, "\"<\".repeat(n)", MARKDOWN, List.of("AutolinkInlineParser.tryParse")),
          new Fix(
              COMMONMARK,
              "\"x <!-- >\".repeat(n)",
              MARKDOWN,
              List.of("HtmlInlineParser.tryComment")),
          new Fix(
              COMMONMARK,
              "\"a**b\" + \"c* \".repeat(n)",
              MARKDOWN,
              List.of("InlineParserImpl.processDelimiters")),
          new Fix(
              "com.atlassian.commonmark:commonmark:0.12.1",
              "\"[](\".repeat(n)",
              MARKDOWN,
              List.of(
                  "InlineParserImpl.parseLinkDestinationWithBalancedParens",
                  "InlineParserImpl.parseLinkDestination")),
          new Fix(
              "org.jsoup:jsoup:1.8.1",
              "\"<p>a</p>\".repeat(n)",
              "org.jsoup.Jsoup::parseBodyFragment",
              List.of("Node.reindexChildren", "Node.removeChild", "Parser.parseBodyFragment")),
          new Fix(
              "org.jsoup:jsoup:1.10.3",
              "Stream.generate(() -> new org.jsoup.nodes.Element(\"p\")).limit(n).toList()",
              "nodes -> new org.jsoup.nodes.Element(\"div\").insertChildren(0, nodes)",
              List.of("Node.addChildren")),
          new Fix(
              "org.jsoup:jsoup:1.11.3",
              "IntStream.range(0, n).mapToObj(i -> \" a\" + (10_000 + i)).collect(Collectors.joining(\"\", \"<p\", \">\"))",
              "org.jsoup.Jsoup::parse",
              List.of("Token$Tag.newAttribute")),
          new Fix(
              COLLECTIONS,
              NUMBERS,
              "keys -> { var map = new org.apache.commons.collections.map.ListOrderedMap(); keys.forEach(key -> map.put(key, key)); for (int key : keys) map.remove((Object) (-1 - key)); return map; }",
              List.of("ListOrderedMap.remove")),
          new Fix(
              COLLECTIONS,
              NUMBERS,
              "keys -> org.apache.commons.collections.ListUtils.subtract(keys, keys.stream().map(key -> -1 - key).toList())",
              List.of("ListUtils.subtract")),
          new Fix(
              COLLECTIONS,
              NUMBERS,
              "keys -> { var map = new org.apache.commons.collections.bidimap.DualHashBidiMap(); keys.forEach(key -> map.put(key, key)); return map.keySet().removeAll(keys); }",
              List.of("AbstractDualBidiMap$View.removeAll")));

  private RealFixes() {}

  public static void print() throws Exception {
    OwnForks forks = OwnForks.onThisJdk();
    System.out.println("| Library | The fix changed | Named | The message |\n|:--|:--|:--|:--|");
    for (Fix fix : FIXES) {
      LibraryGate library =
          LibraryGate.of(
              fix.artifact,
              "ScalingGate.of((index, n) -> "
                  + fix.input
                  + ", "
                  + fix.function
                  + ").baseCount(1).baseSize(1_000)");
      Scaling.Gate gate = library.prepare(forks).count();
      String message =
          gate.axes().stream()
              .map(Scaling.Axis::hotSpot)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse("No hot spot: " + gate);
      System.out.println(
          "| "
              + library.title()
              + " | "
              + fix.changed.get(0)
              + " | "
              + placeIn(message, fix)
              + " | "
              + message
              + " |");
    }
  }

  private static String placeIn(String message, Fix fix) {
    List<Integer> places =
        fix.changed.stream().map(method -> message.indexOf(method + "(")).toList();
    if (places.contains(0)) {
      return "first";
    }
    return places.stream().anyMatch(place -> place > 0) ? "as a caller" : "no";
  }
}
