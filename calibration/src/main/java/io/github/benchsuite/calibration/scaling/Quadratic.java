package io.github.benchsuite.calibration.scaling;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Suite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** Accidents. A test reads the comment on each guilty line: its gate, and the call to be named. */
@SuppressWarnings("JdkObsolete")
public final class Quadratic implements Suite {
  private static final Pattern TRAILING_SPACE = Pattern.compile(" +$");

  static Map<String, ScalingGate<?>> gates() {
    List<String> seen = new ArrayList<>();
    Map<String, ScalingGate<?>> gates = new LinkedHashMap<>();
    gates.put("substring", ScalingGate.of(Inputs::line, Quadratic::fields));
    gates.put("plusEquals", ScalingGate.of(Inputs::words, Quadratic::joined));
    gates.put("contains", ScalingGate.of(Inputs::words, Quadratic::distinct));
    gates.put("removeFirst", ScalingGate.of(Inputs::words, Quadratic::drained));
    gates.put("indexOf", ScalingGate.of(Inputs::line, Quadratic::offsets));
    gates.put("linkedGet", ScalingGate.of(Inputs::words, Quadratic::totalLength));
    gates.put("insertFirst", ScalingGate.of(Inputs::words, Quadratic::reversed));
    gates.put("copyOnWrite", ScalingGate.of(Inputs::words, Quadratic::listeners));
    gates.put("clone", ScalingGate.of(Inputs::numbers, Quadratic::history));
    gates.put(
        "backtracking",
        ScalingGate.of((index, size) -> " ".repeat(size) + index, Quadratic::stripped));
    gates.put(
        "seenBefore",
        ScalingGate.of(
                (index, size) -> "/folder".repeat(size) + (1_000 + index),
                path -> isNew(path, seen))
            .beforePass(seen::clear));
    gates.put("pool", ScalingGate.of(Inputs::words, words -> Pool.call(() -> ranks(words))));
    return gates;
  }

  @Override
  public void register(Benchmarks b) {
    gates().forEach(b::gate);
  }

  private static List<String> fields(String line) {
    List<String> fields = new ArrayList<>();
    for (String rest = line; !rest.isEmpty(); ) {
      int comma = rest.indexOf(',');
      fields.add(rest.substring(0, comma));
      rest = rest.substring(comma + 1); // substring: String.substring
    }
    return fields;
  }

  static String joined(List<String> words) {
    String text = "";
    for (String word : words) {
      text += word; // plusEquals: String concatenation (+)
    }
    return text;
  }

  private static List<String> distinct(List<String> words) {
    List<String> distinct = new ArrayList<>();
    for (String word : words) {
      if (!distinct.contains(word)) { // contains: ArrayList.contains
        distinct.add(word);
      }
    }
    return distinct;
  }

  private static int drained(List<String> words) {
    List<String> queue = new ArrayList<>(words);
    int hash = 0;
    while (!queue.isEmpty()) {
      String next = queue.remove(0); // removeFirst: ArrayList.remove
      hash += next.length();
    }
    return hash;
  }

  private static int offsets(String line) {
    int sum = 0;
    for (String field : line.split(",", -1)) {
      sum += line.indexOf(field); // indexOf: String.indexOf
    }
    return sum;
  }

  private static int totalLength(List<String> words) {
    List<String> linked = new LinkedList<>(words);
    int length = 0;
    for (int i = 0; i < linked.size(); i++) {
      length += linked.get(i).length(); // linkedGet: LinkedList.get
    }
    return length;
  }

  private static String reversed(List<String> words) {
    StringBuilder text = new StringBuilder();
    for (String word : words) {
      text.insert(0, word); // insertFirst: StringBuilder.insert
    }
    return text.toString();
  }

  private static List<String> listeners(List<String> words) {
    List<String> listeners = new CopyOnWriteArrayList<>();
    for (String word : words) {
      listeners.add(word); // copyOnWrite: CopyOnWriteArrayList.add
    }
    return listeners;
  }

  private static int[] history(int[] numbers) {
    int[] state = numbers;
    for (int i = 0; i < numbers.length; i++) {
      state = state.clone(); // clone: an array's clone
      state[i]++;
    }
    return state;
  }

  private static String stripped(String text) {
    return TRAILING_SPACE.matcher(text).replaceAll(""); // backtracking: Matcher.replaceAll
  }

  private static boolean isNew(String path, List<String> seen) {
    return !seen.contains(path) && seen.add(path); // seenBefore: ArrayList.contains
  }

  private static int ranks(List<String> words) {
    List<String> all = new ArrayList<>(words);
    int sum = 0;
    for (String word : words) {
      sum += all.indexOf(word); // pool: ArrayList.indexOf
    }
    return sum;
  }
}
