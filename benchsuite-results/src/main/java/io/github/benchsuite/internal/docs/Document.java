package io.github.benchsuite.internal.docs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file and its marked regions. */
record Document(String text, List<Region> regions) {
  /** Markers of other kinds than benches belong to other tools. */
  private static final Pattern MARKER =
      Pattern.compile(
          "<!--\\s*+(?:nornir|benchsuite):gen:(start|end):benches(?=\\s|-->)(.{0,2000}?)(-->|<!--|\\z)",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  static Document parse(String text, String shownName) {
    // A byte order mark would hide a fence on the first line. A line break keeps the indexes.
    Node root =
        Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build()
            .parse(text.replaceFirst("^\uFEFF", "\n"));
    BitSet code =
        placesOf(root, Set.of(FencedCodeBlock.class, IndentedCodeBlock.class, Code.class));
    BitSet nested = placesOf(root, Set.of(ListItem.class, BlockQuote.class));
    List<Region> regions = new ArrayList<>();
    MatchResult open = null;
    Matcher markers = MARKER.matcher(text);
    for (int from = 0; markers.find(from); from = markers.start() + 1) {
      MatchResult marker = markers.toMatchResult();
      if (code.get(marker.start())) {
        continue;
      }
      boolean starts = marker.group(1).equalsIgnoreCase("start");
      if (!marker.group(3).equals("-->")) {
        throw placeOf(marker, text, shownName).error("this marker lacks its closing -->.");
      } else if (open == null && !starts) {
        throw placeOf(marker, text, shownName)
            .error("this marker ends no region. Add one that starts it, or remove it.");
      } else if (open != null && starts) {
        break;
      } else if (open != null) {
        regions.add(
            Region.of(
                open.end(),
                marker.start(),
                nested.get(open.start()) ? indentOf(open, text) : "",
                placeOf(open, text, shownName),
                open.group(2)));
      }
      open = starts ? marker : null;
    }
    if (open != null) {
      throw placeOf(open, text, shownName)
          .error("this region is never closed. Add <!-- benchsuite:gen:end:benches --> after it.");
    }
    return new Document(text, regions);
  }

  /** The text with new content in each region, whose lines end as that of its marker does. */
  String filled(Function<Region, String> content) {
    StringBuilder filled = new StringBuilder();
    int done = 0;
    for (Region region : regions) {
      String lineEnd = lineEndAt(region.from());
      filled.append(text, done, region.from()).append(lineEnd);
      (content.apply(region) + "\n")
          .lines()
          .forEach(line -> filled.append((region.indent() + line).stripTrailing()).append(lineEnd));
      filled.append(region.indent());
      done = region.to();
    }
    return filled.append(text, done, text.length()).toString();
  }

  private String lineEndAt(int index) {
    int next = text.indexOf('\n', index);
    return text.startsWith("\r", (next < 0 ? text.lastIndexOf('\n') : next) - 1) ? "\r\n" : "\n";
  }

  /** The indexes of the text that lies in nodes of some kinds. */
  private static BitSet placesOf(Node root, Set<Class<? extends Node>> kinds) {
    BitSet places = new BitSet();
    Deque<Node> left = new ArrayDeque<>(List.of(root));
    while (!left.isEmpty()) {
      Node node = left.pop();
      if (kinds.contains(node.getClass())) {
        node.getSourceSpans()
            .forEach(
                span -> places.set(span.getInputIndex(), span.getInputIndex() + span.getLength()));
      }
      Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext).forEach(left::push);
    }
    return places;
  }

  /** A list's bullet gives way to spaces, so that the lines after it stay in its item. */
  private static String indentOf(MatchResult marker, String text) {
    String before = text.substring(text.lastIndexOf('\n', marker.start()) + 1, marker.start());
    return before.matches("(?:[ \\t>]|(?:[-*+]|\\d++[.)]) )*+")
        ? before.replaceAll("[^\\t>]", " ")
        : "";
  }

  private static MarkerPlace placeOf(MatchResult marker, String text, String shownName) {
    long line =
        1 + text.chars().limit(marker.start()).filter(character -> character == '\n').count();
    return new MarkerPlace(shownName, line);
  }
}
