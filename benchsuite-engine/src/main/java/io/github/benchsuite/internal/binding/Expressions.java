package io.github.benchsuite.internal.binding;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.workload.Client;
import io.github.benchsuite.internal.workload.Formula;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the argument of {@code Expr}: {@code + - * / %} and brackets over numbers and names. */
final class Expressions {
  private static final int MAX_NESTING = 32;

  private static final List<Map<String, Formula.Operator>> LOOSEST_FIRST =
      List.of(
          Map.of("+", Formula.Operator.ADD, "-", Formula.Operator.SUBTRACT),
          Map.of(
              "*",
              Formula.Operator.MULTIPLY,
              "/",
              Formula.Operator.DIVIDE,
              "%",
              Formula.Operator.REMAINDER));

  private final Tokens tokens;
  private final Map<String, Formula> names;

  private Expressions(String text, Client client) {
    this.tokens = new Tokens(text);
    this.names =
        new TreeMap<>(
            Map.of(
                "cycle", new Formula.Input(),
                "client", new Formula.Constant(client.number()),
                "clients", new Formula.Constant(client.count())));
  }

  static Formula parse(String text, Client client) {
    Expressions parser = new Expressions(text, client);
    Formula formula = parser.operations(0, 0);
    if (!parser.tokens.atEnd()) {
      throw parser.tokens.lacks("one of + - * / %");
    }
    return formula;
  }

  private Formula operations(int level, int depth) {
    if (level == LOOSEST_FIRST.size()) {
      return operand(depth);
    }
    Formula formula = operations(level + 1, depth);
    for (var next = operator(level); next.isPresent(); next = operator(level)) {
      formula = new Formula.Operation(formula, next.get(), operations(level + 1, depth));
    }
    return formula;
  }

  private Optional<Formula.Operator> operator(int level) {
    Map<String, Formula.Operator> signs = LOOSEST_FIRST.get(level);
    return tokens
        .take(signs.keySet().stream().map(Pattern::quote).collect(joining("|")))
        .map(signs::get);
  }

  private Formula operand(int depth) {
    if (depth > MAX_NESTING) {
      throw new IllegalArgumentException(
          "It is nested over " + MAX_NESTING + " deep. Make a chain of several Expr.");
    }
    if (tokens.skip("-")) {
      return new Formula.Operation(
          new Formula.Constant(0), Formula.Operator.SUBTRACT, operand(depth + 1));
    }
    if (tokens.skip("(")) {
      Formula inner = operations(0, depth + 1);
      tokens.expect(")");
      return inner;
    }
    return tokens.number().<Formula>map(Formula.Constant::new).orElseGet(this::name);
  }

  private Formula name() {
    String name = tokens.take("\\w+").orElseThrow(() -> tokens.lacks("a number or cycle"));
    Formula value = names.get(name.toLowerCase(Locale.ROOT));
    if (value == null) {
      throw new IllegalArgumentException(
          "Expr knows no \""
              + name
              + "\", and can call nothing. "
              + Suggestions.offer(name, names.keySet()));
    }
    return value;
  }
}
