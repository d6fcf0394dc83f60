package io.github.benchsuite.internal.change;

import io.github.benchsuite.Benchmarks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds the lambdas that belong to one benchmark alone. A suite makes the lambdas of all its
 * benchmarks in every fork, but only the harness gets these, and it calls only one benchmark's.
 */
final class Registrations {
  static final String BENCHMARKS = Type.getInternalName(Benchmarks.class);

  private static final Set<String> REGISTERING = Set.of("measure", "sweep");

  private Registrations() {}

  /**
   * Returns each instruction of a method that makes a lambda right inside a call such as {@code
   * b.measure("parse", ...)}, with that name. A name that is computed is not found.
   */
  static Map<AbstractInsnNode, String> in(String owner, MethodNode method) {
    List<MethodInsnNode> calls =
        Stream.of(method.instructions.toArray())
            .filter(MethodInsnNode.class::isInstance)
            .map(MethodInsnNode.class::cast)
            .filter(call -> call.owner.equals(BENCHMARKS) && REGISTERING.contains(call.name))
            .toList();
    if (calls.isEmpty()) {
      return Map.of();
    }
    Map<AbstractInsnNode, String> names = new HashMap<>();
    try {
      Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(owner, method);
      for (MethodInsnNode call : calls) {
        Optional.ofNullable(frames[method.instructions.indexOf(call)])
            .ifPresent(frame -> addLambdasOf(call, frame, names));
      }
    } catch (AnalyzerException unverifiable) {
      return Map.of();
    }
    return names;
  }

  private static void addLambdasOf(
      MethodInsnNode call, Frame<SourceValue> before, Map<AbstractInsnNode, String> names) {
    int first = before.getStackSize() - Type.getArgumentCount(call.desc);
    if (sourceOf(before.getStack(first)).orElse(call) instanceof LdcInsnNode constant
        && constant.cst instanceof String name) {
      for (int i = first + 1; i < before.getStackSize(); i++) {
        sourceOf(before.getStack(i))
            .filter(InvokeDynamicInsnNode.class::isInstance)
            .filter(lambda -> !isCopied(lambda))
            .ifPresent(lambda -> names.put(lambda, name));
      }
    }
  }

  private static Optional<AbstractInsnNode> sourceOf(SourceValue value) {
    return value.insns.stream().filter(any -> value.insns.size() == 1).findFirst();
  }

  /** Whether a lambda is also kept, as in {@code b.measure("parse", kept = () -> ...)}. */
  private static boolean isCopied(AbstractInsnNode lambda) {
    int next = lambda.getNext().getOpcode();
    return next >= Opcodes.DUP && next <= Opcodes.DUP2_X2;
  }
}
