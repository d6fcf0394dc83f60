package io.github.benchsuite.internal.jmh;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The one part of JMH that is not public and is called here. Its public runner fixes the number and
 * the length of the iterations in advance, and a trial that is cut short is never torn down.
 */
final class Handler {
  private final BenchmarkParams benchmark;
  private final Object handler;
  private final Method runIteration;
  private boolean first = true;

  Handler(BenchmarkParams benchmark) throws ReflectiveOperationException {
    Class<?> type = Class.forName("org.openjdk.jmh.runner.BenchmarkHandler");
    Constructor<?> constructor =
        type.getConstructor(OutputFormat.class, Options.class, BenchmarkParams.class);
    constructor.setAccessible(true);
    OutputFormat log = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.NORMAL);
    this.benchmark = benchmark;
    this.handler = constructor.newInstance(log, new OptionsBuilder().build(), benchmark);
    this.runIteration =
        Stream.of(type.getMethods())
            .filter(method -> method.getName().equals("runIteration"))
            .findFirst()
            .orElseThrow();
    runIteration.setAccessible(true);
  }

  IterationResult run(IterationParams iteration, boolean last)
      throws JmhTrial.Failure, IllegalAccessException {
    // JMH 1.37 is the first that must be told which iteration is the first.
    Object[] arguments =
        runIteration.getParameterCount() == 3
            ? new Object[] {benchmark, iteration, last}
            : new Object[] {benchmark, iteration, first, last};
    first = false;
    try {
      return (IterationResult) runIteration.invoke(handler, arguments);
    } catch (InvocationTargetException e) {
      throw new JmhTrial.Failure(unwrapped(requireNonNull(e.getCause())));
    }
  }

  /**
   * JMH gathers what its threads threw as suppressed exceptions, in any order. After one thread has
   * thrown, JMH's own count of the threads may fail in another, which says nothing of the cause.
   */
  private static Throwable unwrapped(Throwable thrown) {
    return Stream.of(thrown.getSuppressed())
        .filter(any -> thrown instanceof BenchmarkException)
        .min(Comparator.comparing(each -> "More threads than expected".equals(each.getMessage())))
        .orElse(thrown);
  }
}
