package io.github.benchsuite.internal.settings;

import io.github.benchsuite.internal.message.Passwords;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts variables in the place of the secrets in settings that are to leave this machine. */
public final class SecretVariables {
  private static final String PREFIX = "BENCHSUITE_SECRET_";

  /** Results hide values by these names too. A short one, or a key that is a word, is no secret. */
  private static final Pattern LIKELY_SECRET =
      Pattern.compile(
          "(?i)((?:(?<!by|com)pass|token|auth|cookie|(?<!run[_-]?)key(?=\\h*=\\h*[^\\s;,]*\\d))\\h*=\\h*[\"']?)"
              + "([^\\s\"';,&$\\[{][^\\s\"';,&]{5,})");

  private static final Pattern WITH_DEFAULT = Pattern.compile("(\\$\\{[\\w.-]+):-.*}");
  private static final Pattern FIRST_WORD = Pattern.compile("\\w[\\w.-]*");

  private final Map<String, String> secretByVariable = new HashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** Returns a setting with a variable for each secret, spelled as its source spells them. */
  public Entry in(Entry setting) {
    String opening = setting.isTyped() ? "${" : "${env.";
    return setting.mapText(
        (name, text) ->
            isSecret(name, text)
                ? variableFor(text, name, opening, setting.origin().place())
                : in(text, name, opening, setting.origin().place()));
  }

  /**
   * Returns the text of a {@code nornir.toml} or a workload file with a variable for each secret.
   */
  public String inFile(String content, String shownName) {
    String[] lines = content.split("(?<=\n)", -1);
    for (int i = 0; i < lines.length; i++) {
      String name =
          FIRST_WORD.matcher(lines[i]).results().findFirst().map(MatchResult::group).orElse("");
      lines[i] =
          in(lines[i], name, "${", shownName + ":" + (i + 1))
              // In TOML, a number needs no quotes, but a variable does.
              .replaceFirst("^(\\h*[\\w.-]+\\h*=\\h*)(\\$\\{" + PREFIX + "\\w*})", "$1\"$2\"");
    }
    return String.join("", lines);
  }

  /** A sentence for each secret that was replaced, which says what to set. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  private String in(String text, String name, String opening, String place) {
    return LIKELY_SECRET
        .matcher(Passwords.replace(text, secret -> variableFor(secret, name, opening, place)))
        .replaceAll(
            pair ->
                Matcher.quoteReplacement(
                    pair.group(1) + variableFor(pair.group(2), name, opening, place)));
  }

  /** Whether a value is a secret as a whole, going by its name. */
  public static boolean isSecret(String name, String text) {
    return Passwords.isOne(name, text)
        || LIKELY_SECRET
            .matcher(name + "=" + text)
            .results()
            .anyMatch(pair -> pair.start(2) == name.length() + 1);
  }

  private String variableFor(String secret, String name, String opening, String place) {
    Matcher reference = WITH_DEFAULT.matcher(secret);
    if (reference.matches()) {
      return reference.group(1) + "}";
    }
    if (secret.matches("\\$[A-Z_][A-Z_\\d]*") && place.matches(".*\\.ya?ml:\\d+")) {
      return secret;
    }
    String first = PREFIX + variableNamed(name);
    String variable = first;
    for (int number = 2;
        !secret.equals(secretByVariable.computeIfAbsent(variable, any -> secret));
        number++) {
      variable = first + "_" + number;
    }
    notes.add(
        place
            + ": a secret in "
            + name
            + " is left out. Set "
            + variable
            + " to it where the benchmarks run.");
    return opening + variable + "}";
  }

  /** Spells a name as a variable's: {@code db.password} and {@code dbPassword} as DB_PASSWORD. */
  public static String variableNamed(String name) {
    return name.replaceAll("\\W|(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
  }
}
