package io.github.benchsuite.internal.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads back which rows the tables of a region show. */
final class ShownRows {
  /** A table's title, or the first cell of one of its lines, without a participant's rank. */
  private static final Pattern LINE =
      Pattern.compile(
          "(?m)^[ \\t>]*+(?:\\*\\*(?<title>.*)\\*\\*|\\| *+(?:\\d++\\. )?+(?<cell>(?:\\\\.|[^|\\n])*+)\\|)");

  private ShownRows() {}

  /** Returns each row as "name in title". Tables of steps and of errors hold no rows. */
  static List<String> in(String markdown) {
    List<String> rows = new ArrayList<>();
    String title = "";
    boolean holdsRows = false;
    for (Matcher line = LINE.matcher(markdown); line.find(); ) {
      if (line.group("title") != null) {
        title = line.group("title");
        holdsRows = false;
        continue;
      }
      String cell = line.group("cell").strip();
      if (holdsRows && !cell.matches("[-:]+")) {
        rows.add((cell + " in " + title).replace("\\", ""));
      }
      holdsRows |= cell.equals("benchmark") || cell.equals("participant");
    }
    return rows;
  }
}
