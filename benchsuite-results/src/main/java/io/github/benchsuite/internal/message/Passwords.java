package io.github.benchsuite.internal.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds passwords and tokens by the text around them: in URLs, connection strings and headers. It
 * looks at nothing but the text, so a name is hidden in the same way on every machine.
 */
public final class Passwords {
  public static final String HIDDEN = "***";

  /** The end of a name whose value is a password, however short. */
  private static final String NAME =
      "(?:pass(?:word|wd|phrase)|pwd|(?<![a-z])pw|secret|credentials?"
          + "|(?:api|access|account|secret|private)[_.-]?key"
          + "|(?:api|access|auth|refresh|security|session)[_.-]?token)\\d?";

  private static final String EQUALS = "(?:=|\\h+=\\h*)";
  private static final String BEFORE_QUOTE = "(?:[\"']\\h*:|\\h*=)\\h*";
  private static final String CLOSING_QUOTE = "[\"'](?:[\\s,;)\\]}]|$)";
  private static final String NEXT_PAIR = "[&;,]\\h*[\\w.-]++(?: \\w++)?=";
  private static final String TOKEN_PART = "[\\w.~+/%=-]";

  /** It has a digit and some length, unlike a lexer's {@code token=IDENTIFIER}. */
  private static final String TOKEN = "((?=[a-z_.~+/%-]{0,99}\\d)" + TOKEN_PART + "{8,}+)";

  /** What follows a host's colon: a port, also before the next point of an id, or a default. */
  private static final String NO_PASSWORD =
      "(?!\\d{1,5}(?:[/?;,]|@\\w+(?:=|\\d(?:\\.\\d++)?+(?![\\w/-]|[.:]\\w)))|-[^\\s}@]*})";

  /** In each form, the one group is the password. */
  private static final Pattern FORMS =
      Pattern.compile(
          String.join(
              "|",
              // password="a b", "password": "a b", password='a b' and password={a;b}
              NAME + BEFORE_QUOTE + "\"((?:[^\"\\\\]++|\\\\.)*+)\"",
              NAME + BEFORE_QUOTE + "'((?:[^'\\\\]++|\\\\.)*+)'",
              NAME + "=\\{((?:[^}]++|}})*+)}",
              // Between semicolons, a password may have spaces.
              ";[\\w .-]{0,40}?"
                  + NAME
                  + EQUALS
                  + "([^\\s;\"'{][^;]*?)(?=;|\\h+-|"
                  + CLOSING_QUOTE
                  + "|\\h*$)",
              NAME + "=([^\\s;=&][^;=&]*+)(?=;[\\w ]+=)",
              NAME
                  + EQUALS
                  + "(?!"
                  + NEXT_PAIR
                  + "|"
                  + CLOSING_QUOTE
                  + ")(\\S+?)(?="
                  + NEXT_PAIR
                  + "|"
                  + CLOSING_QUOTE
                  + "|[&;]?(?:\\s|$))",
              // https://token@host, postgres://user:password@host and Oracle's user/password@host
              "https?://([\\w-]{20,}+(?::[^\\s/@]*)?)@(?=[\\w-]+\\.)",
              "://[^\\s/:@?;\\[]*+:" + NO_PASSWORD + "([^\\s/?\"]+|[^\\s@\"]+)@",
              "jdbc:oracle:\\w+:[^\\s/@]+/([^\\s@]+)@",
              // The same, inside another URL.
              NAME + "%3D([^\\s&\"]+?)(?=%26|%3B|[\\s&\"]|$)",
              "%3A%2F%2F[\\w.-]*+%3A(?!\\d+%2F)([^\\s&]+?)%40",
              // Headers, and names that are also innocent words.
              "authorization[\"']?[:=][\\h\"'\\[]*(?:bearer|basic|token)\\h+(" + TOKEN_PART + "++)",
              "^(?-i:Bearer)\\h+(" + TOKEN_PART + "{8,}+)$",
              "bearer(?:\\h+|%20|\\+)" + TOKEN,
              "(?:authorization|cookie|api-key|x-[a-z-]{1,30}-token):\\h*(?:\\w+=)?" + TOKEN,
              "[?&;](?:[\\w.-]{0,40}token|pass)=(" + TOKEN_PART + "{6,}+)",
              "[?&;](?:key|sig|[\\w-]{0,40}signature)=(" + TOKEN_PART + "{20,}+)",
              "(?:token|(?<![a-z])pass)(?:=|\":\\h*\")" + TOKEN),
          Pattern.CASE_INSENSITIVE);

  /** Each of the forms has one of these. */
  private static final List<String> HINTS =
      List.of(
          "pass",
          "pw",
          "secret",
          "credential",
          "key",
          "token",
          "sig=",
          "signature=",
          "bearer",
          "authorization",
          "cookie",
          "@",
          "%40");

  /** What stands where a password could, and is none: a variable, a switch, SQL's ?, or stars. */
  private static final Pattern STAND_IN =
      Pattern.compile(
          "(?is)(?:\\$\\{[\\w.-]+})++\\W?|(?:true|false|null)(?:\\W|@\\w+[=\\d].*)?|\\*{3}(?:\\W.*)?|\\p{Punct}{0,3}");

  private Passwords() {}

  /** Returns the passwords in a text, as they are spelled there. */
  public static List<String> in(String text) {
    return find(text).stream().map(span -> text.substring(span.start, span.end)).toList();
  }

  public static boolean areIn(String text) {
    return !find(text).isEmpty();
  }

  /** Whether a value is a password as a whole, going by its name. */
  public static boolean isOne(String name, String value) {
    return find(name + "=" + value).stream().anyMatch(span -> span.start == name.length() + 1);
  }

  public static String hide(String text) {
    return replace(text, password -> HIDDEN);
  }

  /**
   * Hides the passwords in a point's label or a participant's name. Labels that differ in nothing
   * else are numbered in their order, from {@code #2}. A digest would let a password be guessed.
   *
   * @param axis its name, or nothing for a participant
   * @param all the labels of that axis
   */
  public static String hideAmong(String axis, String label, Stream<String> all) {
    String hidden = hide(axis, label);
    if (hidden.equals(label)) {
      return label;
    }
    long earlier =
        all.distinct()
            .takeWhile(other -> !other.equals(label))
            .filter(other -> hide(axis, other).equals(hidden))
            .count();
    return earlier == 0 ? hidden : hidden + "#" + (earlier + 1);
  }

  public static String replace(String text, UnaryOperator<String> replacement) {
    StringBuilder changed = new StringBuilder();
    int done = 0;
    for (Span span : find(text)) {
      changed
          .append(text, done, span.start)
          .append(replacement.apply(text.substring(span.start, span.end)));
      done = span.end;
    }
    return done == 0 ? text : changed.append(text, done, text.length()).toString();
  }

  private static String hide(String axis, String label) {
    return isOne(axis, label) ? HIDDEN : hide(label);
  }

  private record Span(int start, int end) {}

  /** No form spans lines, so only the few lines of a log that have a hint are searched. */
  private static List<Span> find(String text) {
    if (isOneWord(text)) {
      return List.of();
    }
    List<Span> spans = new ArrayList<>();
    int start = 0;
    for (String line : text.split("\n", -1)) {
      if (HINTS.stream().anyMatch(line.toLowerCase(Locale.ROOT)::contains)) {
        addSpans(line, start, spans);
      }
      start += line.length() + 1;
    }
    return spans;
  }

  /**
   * No form fits in one word. The name of each step of each task is asked about, so this is a loop.
   */
  private static boolean isOneWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isLetterOrDigit(text.charAt(i)) && "-_./".indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private static void addSpans(String line, int offset, List<Span> spans) {
    Matcher form = FORMS.matcher(line);
    for (int from = 0; form.find(from); ) {
      int group =
          IntStream.rangeClosed(1, form.groupCount())
              .filter(each -> form.start(each) >= 0)
              .findFirst()
              .orElseThrow();
      if (STAND_IN.matcher(form.group(group)).matches()) {
        from = form.start(group);
      } else {
        spans.add(new Span(offset + form.start(group), offset + form.end(group)));
        from = form.end();
      }
    }
  }
}
