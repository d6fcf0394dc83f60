package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A page of Markdown, on which all that is added stays plain text. */
public final class Markdown {
  /** What starts formatting anywhere in a line. An underscore inside a word does not. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]|~$#]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

  private final StringBuilder page = new StringBuilder();
  private final String headingFormat;

  public Markdown(String title) {
    page.append("# ").append(escape(title)).append('\n');
    this.headingFormat = "\n## %s\n\n";
  }

  /** A part of somebody else's page, whose outline it must not disturb with headings. */
  public Markdown() {
    this.headingFormat = "\n**%s**\n\n";
  }

  public void paragraph(String text) {
    page.append('\n').append(escape(text)).append('\n');
  }

  /** The file's name must need no escaping. */
  public void image(String description, String file) {
    page.append("\n![").append(escape(description)).append("](").append(file).append(")\n");
  }

  /** A section of bullets, unless there are none. */
  public void list(String title, List<String> items) {
    if (!items.isEmpty()) {
      heading(title);
      items.forEach(item -> page.append("- ").append(escape(item)).append('\n'));
    }
  }

  public void table(Table table) {
    if (table.lines().isEmpty()) {
      return;
    }
    heading(table.title());
    line(table.headers());
    page.append("|:--|").append("--:|".repeat(table.headers().size() - 1)).append('\n');
    table.lines().forEach(this::line);
  }

  @Override
  public String toString() {
    return page.toString();
  }

  private void heading(String title) {
    page.append(String.format(Locale.ROOT, headingFormat, escape(title)));
  }

  private void line(List<String> cells) {
    page.append(cells.stream().map(Markdown::escape).collect(joining(" | ", "| ", " |\n")));
  }

  static String escape(String text) {
    return MARKUP
        .matcher(text.replaceAll("\\R", " "))
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
