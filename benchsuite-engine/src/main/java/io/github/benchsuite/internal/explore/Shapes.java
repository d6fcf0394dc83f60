package io.github.benchsuite.internal.explore;

import static io.github.benchsuite.internal.gate.Shape.Part.once;
import static io.github.benchsuite.internal.gate.Shape.Part.repeated;

import io.github.benchsuite.internal.gate.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Derives shapes of input from examples and literals, by seeded draws from several families. */
public final class Shapes {
  private static final int MOST = 6_000;

  /** A family has nothing more to give once so many draws in a row were known. */
  private static final int MOST_MISSES = 200;

  /** Enough tokens for {@code "key": "value", }. */
  private static final int LONGEST_RUN = 11;

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final Pattern TOKEN = Pattern.compile(WORD + "|.", Pattern.DOTALL);

  private static final Map<String, String> CLOSING = Map.of("(", ")", "[", "]", "{", "}", "<", ">");

  /** Some neighbouring tokens of an example. A token is a word, or any other single character. */
  private record Run(List<String> tokens, int from, int to) {
    String before() {
      return between(0, from);
    }

    String text() {
      return between(from, to);
    }

    String after() {
      return between(to, tokens.size());
    }

    String between(int start, int end) {
      return String.join("", tokens.subList(start, end));
    }
  }

  private final Random random = new Random(1);
  private final List<List<String>> examples;

  /** The single characters that are in no word. */
  private final List<String> marks;

  /** The words among the literals, which may be keywords or the names of tags. */
  private final List<String> words;

  /** Each mark, and each literal that is no word. */
  private final List<String> symbols;

  private Shapes(List<String> texts, List<String> literals) {
    examples =
        texts.stream()
            .filter(text -> !text.isEmpty())
            .map(text -> TOKEN.matcher(text).results().map(MatchResult::group).toList())
            .toList();
    symbols =
        Stream.of(List.of(" ", "\n"), examples.stream().flatMap(List::stream).toList(), literals)
            .flatMap(List::stream)
            .filter(text -> !isWord(text))
            .distinct()
            .toList();
    marks = symbols.stream().filter(text -> text.length() == 1).toList();
    words = Stream.concat(Stream.of("a", "1"), literals.stream().filter(Shapes::isWord)).toList();
  }

  /** Returns the shapes to try. The families take turns, so any first part has all of them. */
  public static List<Shape> from(List<String> examples, List<String> literals) {
    return new Shapes(examples, literals).draw();
  }

  private List<Shape> draw() {
    Deque<Supplier<Shape>> families =
        new ArrayDeque<>(
            List.of(
                () -> Shape.of(repeated(random.nextBoolean() ? any(symbols) : any(words))),
                () -> Shape.of(repeated(run().text())),
                this::inPlace,
                this::unclosed,
                this::withNamesThatDiffer,
                this::nestedInPlace,
                this::nestedMarks,
                () -> Shape.of(repeated(any(symbols) + any(List.of("a", " ", "a ", any(marks))))),
                () -> Shape.of(once(any(symbols)), repeated(filler()), once(any(marks))),
                this::inserted,
                this::withAnotherWord,
                () -> Shape.of(repeated(run().text()), repeated(run().text()))));
    Set<Shape> shapes = new LinkedHashSet<>();
    while (shapes.size() < MOST && !families.isEmpty()) {
      Supplier<Shape> family = families.remove();
      if (Stream.generate(family).limit(MOST_MISSES).anyMatch(shapes::add)) {
        families.add(family);
      }
    }
    return List.copyOf(shapes);
  }

  private Shape inPlace() {
    Run run = run();
    return Shape.of(once(run.before()), repeated(run.text()), once(run.after()));
  }

  private Shape unclosed() {
    Run run = run();
    return Shape.of(once(run.before()), repeated(run.text()));
  }

  /** A number ends a part, so the run is rotated until one of its words does. */
  private Shape withNamesThatDiffer() {
    Run run = run();
    int end = anyWordIn(run) + 1;
    return Shape.of(
        once(run.between(0, end)),
        new Shape.Part(Shape.Times.NUMBERED, run.between(end, run.to) + run.between(run.from, end)),
        once(run.between(end, run.tokens.size())));
  }

  private Shape nestedInPlace() {
    Run opening = run();
    int size = opening.tokens.size();
    int from = Math.min(size, opening.to + random.nextInt(4));
    Run closing = new Run(opening.tokens, from, Math.min(size, from + length()));
    return Shape.of(
        once(opening.before()),
        repeated(opening.text()),
        once(opening.between(opening.to, from)),
        repeated(closing.text()),
        once(closing.after()));
  }

  /** Half of these close with the mark's usual counterpart. */
  private Shape nestedMarks() {
    String opening = any(marks);
    String closing = random.nextBoolean() ? CLOSING.getOrDefault(opening, opening) : any(marks);
    return Shape.of(repeated(opening), once("a"), repeated(closing));
  }

  private Shape inserted() {
    Run run = run();
    return Shape.of(once(run.before()), repeated(any(symbols)), once(run.text() + run.after()));
  }

  private Shape withAnotherWord() {
    Run run = run();
    int word = anyWordIn(run);
    return Shape.of(
        repeated(run.between(run.from, word) + any(words) + run.between(word + 1, run.to)));
  }

  private String filler() {
    return any(List.of("a", "1", " ", any(marks)));
  }

  private Run run() {
    List<String> tokens = any(examples);
    int from = random.nextInt(tokens.size());
    return new Run(tokens, from, Math.min(tokens.size(), from + length()));
  }

  /** Short runs are the likelier. */
  private int length() {
    return 1 + random.nextInt(1 + random.nextInt(LONGEST_RUN));
  }

  /** Returns the index of a word in a run, or else of its first token. */
  private int anyWordIn(Run run) {
    List<Integer> indexes = new ArrayList<>();
    IntStream.range(run.from, run.to).filter(i -> isWord(run.tokens.get(i))).forEach(indexes::add);
    return indexes.isEmpty() ? run.from : any(indexes);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static boolean isWord(String text) {
    return WORD.matcher(text).matches();
  }
}
