package io.github.benchsuite.internal.binding;

import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.settings.WorkloadSettings;
import io.github.benchsuite.internal.workload.Binding;
import io.github.benchsuite.internal.workload.Client;
import io.github.benchsuite.internal.workload.Formula;
import io.github.benchsuite.internal.workload.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * Reads a chain of functions, such as {@code Mul(2L); Add(1L);}.
 *
 * @param stride with the client, what a bare {@code Step()} takes from the run
 */
public record Chains(int stride, Client client) {
  private static final int MAX_LENGTH = 2_000;

  /** Past these and the last one, a cycle at which a binding fails is found only when it runs. */
  private static final int TRIED_CYCLES = 100_000;

  private static final Formula INPUT = new Formula.Input();

  /** How each function is called. */
  private static final Map<String, String> USAGES =
      new TreeMap<>(
          Map.of(
              "Identity", "Identity()",
              "Add", "Add(1L)",
              "Mul", "Mul(2L)",
              "Div", "Div(2L)",
              "Mod", "Mod(1000L)",
              "Hash", "Hash()",
              "HashRange", "HashRange(width) with a width from 1, or HashRange(lowest, highest)",
              "Step", "Step(), or Step(stride, i, n) with a stride from 1 and i from 1 to n",
              "Expr", "Expr('cycle * 2 + 1')"));

  /** Reads a chain, and tries it on some cycles. A complaint is a whole sentence or two. */
  public Binding check(WorkloadSettings.Chain chain, Range cycles) {
    Binding binding = parse(chain);
    try {
      for (long nth = 0; nth < Math.min(cycles.size(), TRIED_CYCLES); nth++) {
        binding.at(cycles.start() + nth);
      }
      binding.at(cycles.end() - 1);
      return binding;
    } catch (Binding.Undefined e) {
      throw new IllegalArgumentException(placeOf(chain) + e.getMessage(), e);
    }
  }

  public Binding parse(WorkloadSettings.Chain chain) {
    try {
      return new Binding(Names.check("binding", chain.name()), formulas(chain.text()));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          placeOf(chain) + "The binding \"" + chain.name() + "\" cannot be read. " + e.getMessage(),
          e);
    }
  }

  /** Whether another client would get other values from it for the same cycles. */
  public boolean readsTheClient(WorkloadSettings.Chain chain) {
    return !parse(chain).equals(new Chains(stride, Client.ALONE).parse(chain));
  }

  private List<Formula> formulas(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "It is over " + MAX_LENGTH + " characters long, or nested that deep.");
    }
    Tokens tokens = new Tokens(text);
    List<Formula> formulas = new ArrayList<>();
    do {
      formulas.addAll(call(tokens));
    } while (tokens.skip(";") && !tokens.atEnd());
    if (!tokens.atEnd()) {
      throw tokens.lacks("\";\"");
    }
    return formulas;
  }

  private List<Formula> call(Tokens tokens) {
    String typed =
        tokens
            .take("\\p{Alpha}\\w*")
            .orElseThrow(() -> tokens.lacks("a function, such as Identity(),"));
    String name =
        USAGES.keySet().stream()
            .filter(typed::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "There is no function \""
                            + typed
                            + "\". "
                            + Suggestions.offer(typed, USAGES.keySet())));
    tokens.expect("(");
    Optional<List<Formula>> formulas =
        name.equals("Expr")
            ? tokens
                .take("(?s)['\"].+")
                .map(
                    quoted ->
                        List.of(
                            Expressions.parse(quoted.substring(1, quoted.length() - 1), client)))
            : function(name, arguments(tokens));
    if (formulas.isEmpty()) {
      throw new IllegalArgumentException("Write " + USAGES.get(name) + ".");
    }
    tokens.expect(")");
    return formulas.get();
  }

  private static long[] arguments(Tokens tokens) {
    LongStream.Builder arguments = LongStream.builder();
    do {
      int sign = tokens.skip("-") ? -1 : 1;
      tokens.number().ifPresent(number -> arguments.add(sign * number));
    } while (tokens.skip(","));
    return arguments.build().toArray();
  }

  /** Returns a function's formulas, or empty if it does not take these arguments. */
  private Optional<List<Formula>> function(String name, long[] a) {
    return switch (name + "/" + a.length) {
      case "Identity/0" -> Optional.of(List.of(INPUT));
      case "Add/1" -> Optional.of(List.of(by(INPUT, Formula.Operator.ADD, a[0])));
      case "Mul/1" -> Optional.of(List.of(by(INPUT, Formula.Operator.MULTIPLY, a[0])));
      case "Div/1" -> Optional.of(List.of(by(INPUT, Formula.Operator.DIVIDE, a[0])));
      case "Mod/1" -> Optional.of(List.of(by(INPUT, Formula.Operator.REMAINDER, a[0])));
      case "Hash/0" -> Optional.of(List.of(new Formula.Hash()));
      case "HashRange/1" -> hashRange(0, a[0] - 1);
      case "HashRange/2" -> hashRange(a[0], a[1]);
      case "Step/0" -> step(stride, client.number(), client.count());
      case "Step/3" -> step(a[0], a[1], a[2]);
      default -> Optional.empty();
    };
  }

  private static Optional<List<Formula>> hashRange(long lowest, long highest) {
    if (lowest > highest) {
      return Optional.empty();
    }
    long width = highest - lowest + 1;
    // A width that overflows is beyond any hash, which is then its own remainder.
    Formula offset = width > 0 ? by(INPUT, Formula.Operator.REMAINDER, width) : INPUT;
    return Optional.of(List.of(new Formula.Hash(), by(offset, Formula.Operator.ADD, lowest)));
  }

  private static Optional<List<Formula>> step(long length, long i, long n) {
    if (length < 1 || i < 1 || i > n) {
      return Optional.empty();
    }
    Formula round = by(by(INPUT, Formula.Operator.DIVIDE, length), Formula.Operator.MULTIPLY, n);
    Formula start = by(by(round, Formula.Operator.ADD, i - 1), Formula.Operator.MULTIPLY, length);
    return Optional.of(
        List.of(
            new Formula.Operation(
                start, Formula.Operator.ADD, by(INPUT, Formula.Operator.REMAINDER, length))));
  }

  private static Formula by(Formula left, Formula.Operator operator, long right) {
    return new Formula.Operation(left, operator, new Formula.Constant(right));
  }

  private static String placeOf(WorkloadSettings.Chain chain) {
    return chain.place().isEmpty() ? "" : chain.place() + ": ";
  }
}
