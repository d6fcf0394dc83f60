package io.github.benchsuite.internal.binding;

import io.github.benchsuite.internal.message.Literals;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words, numbers and signs of a chain or an expression. Its complaints say where they are. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile("\\d[\\w.]*|\\w+|'[^']*'|\"[^\"]*\"|[^\\s\\h]");

  private final Deque<String> left = new ArrayDeque<>();

  Tokens(String text) {
    TOKEN.matcher(text).results().map(MatchResult::group).forEach(left::add);
  }

  boolean atEnd() {
    return left.isEmpty();
  }

  /** Takes the next one if it is this. */
  boolean skip(String token) {
    return take(Pattern.quote(token)).isPresent();
  }

  /** Takes the next one if it matches. */
  Optional<String> take(String regex) {
    return !atEnd() && left.getFirst().matches(regex)
        ? Optional.of(left.removeFirst())
        : Optional.empty();
  }

  void expect(String token) {
    if (!skip(token)) {
      throw lacks("\"" + token + "\"");
    }
  }

  /** A long as Java or our settings spell it: {@code 1000L}, {@code 1_000} or {@code 1k}. */
  Optional<Long> number() {
    return take("\\d.*")
        .map(
            token -> {
              try {
                return Literals.whole(token.replaceFirst("[lL]$", ""), 0, Long.MAX_VALUE);
              } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(token + " is no long. " + e.getMessage(), e);
              }
            });
  }

  IllegalArgumentException lacks(String wanted) {
    return new IllegalArgumentException(
        "It needs "
            + wanted
            + (atEnd() ? " at its end." : " where it has \"" + left.getFirst() + "\"."));
  }
}
