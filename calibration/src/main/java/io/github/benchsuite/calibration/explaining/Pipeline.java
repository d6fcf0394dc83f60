package io.github.benchsuite.calibration.explaining;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One call through ten stages. The system property {@code guilty} names the one that takes its slow
 * way, each slow in another manner, while the other nine go on as before.
 */
public final class Pipeline implements Suite {
  static final String BENCHMARK = "pipeline";
  static final List<String> STAGES =
      List.of(
          "dedupe",
          "join",
          "validate",
          "sum",
          "checksum",
          "rank",
          "parse",
          "drain",
          "publish",
          "lookUp");

  private static final int GUILTY = STAGES.indexOf(System.getProperty("guilty", ""));
  private static final Pattern WORD = Pattern.compile("w\\d+");

  private final int[] numbers = new SplittableRandom(1).ints(400, 0, 100_000).toArray();
  private final List<String> words =
      IntStream.of(numbers).mapToObj(number -> "w" + number).toList();

  @SuppressWarnings("JdkObsolete") // It is the mistake that is planted.
  private final List<String> linked = new LinkedList<>(words);

  @Override
  public void register(Benchmarks b) {
    b.measure(
        BENCHMARK,
        () ->
            dedupe()
                + join()
                + validate()
                + sum()
                + checksum()
                + rank()
                + parse()
                + drain()
                + publish()
                + lookUp());
  }

  /** A list in the place of a set. */
  private long dedupe() {
    Collection<String> seen = GUILTY == 0 ? new ArrayList<>() : new HashSet<>();
    for (String word : words) {
      if (!seen.contains(word)) {
        seen.add(word);
      }
    }
    return seen.size();
  }

  /** Text that is copied for each word. */
  private long join() {
    if (GUILTY == 1) {
      String all = "";
      for (String word : words) {
        all += word;
      }
      return all.length();
    }
    return String.join("", words).length();
  }

  /** A pattern that is compiled for each use. */
  private long validate() {
    long valid = 0;
    for (String word : words) {
      valid +=
          (GUILTY == 2 ? Pattern.compile(WORD.pattern()) : WORD).matcher(word).matches() ? 1 : 0;
    }
    return valid;
  }

  /** Objects in the place of primitives. */
  private long sum() {
    long sum = 0;
    for (int number : numbers) {
      sum +=
          GUILTY == 3
              ? BigInteger.valueOf(number).pow(5).mod(BigInteger.valueOf(97)).longValue()
              : number % 97;
    }
    return sum;
  }

  /** Twice the same arithmetic, with no call and no allocation. */
  private long checksum() {
    long hash = 1;
    for (int round = 0; round < (GUILTY == 4 ? 80 : 40); round++) {
      for (int number : numbers) {
        hash = Long.rotateLeft(hash * 31, 7) ^ number;
      }
    }
    return hash;
  }

  /** A sort, where the least would do. */
  private long rank() {
    return (GUILTY == 5 ? words.stream().sorted().toList().get(0) : Collections.min(words))
        .length();
  }

  /** Exceptions that steer. */
  private long parse() {
    long sum = 0;
    for (String word : words.subList(0, 40)) {
      try {
        sum += Long.parseLong(GUILTY == 6 ? word : word.substring(1));
      } catch (NumberFormatException e) {
        sum += Long.parseLong(word.substring(1));
      }
    }
    return sum;
  }

  /** An array that is shifted for each element, by a routine of the JVM's. */
  private long drain() {
    List<String> left = new ArrayList<>(words);
    left.addAll(words);
    long length = 0;
    while (!left.isEmpty()) {
      length += left.remove(GUILTY == 7 ? 0 : left.size() - 1).length();
    }
    return length;
  }

  /** A wait, which uses no CPU. */
  private long publish() {
    if (GUILTY == 8) {
      LockSupport.parkNanos(20_000);
    }
    return words.hashCode();
  }

  /** A linked list that is read by index. */
  private long lookUp() {
    List<String> list = GUILTY == 9 ? linked : words;
    long length = 0;
    for (int i = 0; i < list.size(); i++) {
      length += list.get(i).length();
    }
    return length;
  }
}
