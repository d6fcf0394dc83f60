package io.github.benchsuite.internal.fork;

import io.github.benchsuite.internal.files.TextFile;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the files that JVM arguments name, by the rules of {@code java}. A fork's arguments already
 * travel in a file, in which {@code java} follows no other. And what such a file sets must count as
 * any argument does: when the heap is sized, secrets are hidden, and two runs are compared.
 */
final class ArgumentFiles {
  private static final String ARGUMENTS = "@";
  private static final String OPTIONS = "-XX:VMOptionsFile=";
  private static final String FLAGS = "-XX:Flags=";

  /** A quote and its text. It ends with its line, unless a backslash continues that. */
  private static final Pattern QUOTED =
      Pattern.compile("([\"'])((?:\\\\\\n\\s*+|\\\\.|(?!\\1).)*+)\\1?");

  /** A word, and as group 3 any comment. Java drops a word that a comment touches. */
  private static final Pattern WORD_OR_COMMENT =
      Pattern.compile("(?:[^\\s\"'#]++|" + QUOTED.pattern() + ")*+(#.*)?");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\n\\s*|(.))");

  private ArgumentFiles() {}

  /** Returns the arguments with each file's content in its place. Paths start at the folder. */
  static List<String> expand(List<String> arguments, Path folder) {
    List<String> all = replace(arguments, ARGUMENTS, folder, ArgumentFiles::words);
    all = replace(all, OPTIONS, folder, Literals::arguments);
    // The JVM reads only the last file of flags, and lets every argument override it.
    List<String> last =
        all.stream().filter(each -> each.startsWith(FLAGS)).reduce((a, b) -> b).stream().toList();
    return Stream.concat(
            replace(last, FLAGS, folder, ArgumentFiles::flags).stream(),
            all.stream().filter(each -> !each.startsWith(FLAGS)))
        .toList();
  }

  private static List<String> replace(
      List<String> arguments, String prefix, Path folder, Function<String, List<String>> split) {
    return arguments.stream()
        .flatMap(
            each ->
                each.startsWith(prefix)
                    ? read(each, prefix, folder, split).stream()
                    : Stream.of(each))
        .toList();
  }

  private static List<String> read(
      String argument, String prefix, Path folder, Function<String, List<String>> split) {
    try {
      Path file = folder.resolve(argument.substring(prefix.length()));
      if (!Files.isRegularFile(file)) {
        throw new IllegalArgumentException("There is no file at " + file + ".");
      }
      List<String> content =
          split.apply(TextFile.read(file, file.toString()).replaceAll("\\r\\n?", "\n"));
      if (content.stream().anyMatch(each -> each.startsWith(prefix))) {
        throw new IllegalArgumentException("Its file names another, which java does not allow.");
      }
      return content;
    } catch (IllegalArgumentException e) {
      throw new UserError("The JVM argument " + argument + " cannot be read. " + e.getMessage());
    }
  }

  private static List<String> words(String text) {
    return WORD_OR_COMMENT
        .matcher(text)
        .results()
        .filter(word -> !word.group().isEmpty() && word.group(3) == null)
        .map(word -> QUOTED.matcher(word.group()).replaceAll(ArgumentFiles::unquoted))
        .toList();
  }

  private static String unquoted(MatchResult quoted) {
    return Matcher.quoteReplacement(
        ESCAPE.matcher(quoted.group(2)).replaceAll(ArgumentFiles::unescaped));
  }

  private static String unescaped(MatchResult escape) {
    String letter = escape.group(1);
    if (letter == null) {
      return "";
    }
    return "nrtf".contains(letter)
        ? escape.group().translateEscapes()
        : Matcher.quoteReplacement(letter);
  }

  private static List<String> flags(String text) {
    return Literals.arguments(text.replaceAll("(?<!\\S)#.*", "")).stream()
        .map(flag -> "-XX:" + flag)
        .toList();
  }
}
