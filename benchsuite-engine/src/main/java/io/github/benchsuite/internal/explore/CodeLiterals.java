package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.change.Classpath;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Reads the strings and characters that some classes may look for in their input. */
public final class CodeLiterals {
  /** A longer string is a message or a pattern, of which only the single marks are kept. */
  private static final int LONGEST = 10;

  private CodeLiterals() {}

  /** Returns them in alphabetical order. */
  public static List<String> of(List<String> classNames, List<Path> classpath) {
    Set<String> literals = new TreeSet<>();
    try (Classpath classes = Classpath.of(classpath)) {
      for (String name : classNames) {
        classes.classBytes(name.replace('.', '/')).stream()
            .flatMap(CodeLiterals::instructionsOf)
            .flatMap(CodeLiterals::literalsOf)
            .forEach(literals::add);
      }
    } catch (IOException e) {
      throw new UserError("read the classes of an exploring gate's function", e);
    }
    return List.copyOf(literals);
  }

  private static Stream<AbstractInsnNode> instructionsOf(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type.methods.stream().flatMap(method -> Stream.of(method.instructions.toArray()));
  }

  private static Stream<String> literalsOf(AbstractInsnNode instruction) {
    if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
      return Stream.concat(
          Stream.of(text).filter(any -> !text.isEmpty() && text.length() <= LONGEST),
          characters(text.chars().filter(each -> !Character.isLetterOrDigit(each))));
    } else if (instruction instanceof IntInsnNode push) {
      return characters(IntStream.of(push.operand));
    } else if (instruction instanceof LookupSwitchInsnNode cases) {
      return characters(cases.keys.stream().mapToInt(Integer::intValue));
    } else if (instruction instanceof TableSwitchInsnNode cases) {
      return characters(
          IntStream.rangeClosed(cases.min, cases.max)
              .filter(key -> !cases.labels.get(key - cases.min).equals(cases.dflt)));
    }
    return Stream.empty();
  }

  /** Bytecode does not tell a character from a number, so only those of ASCII text count. */
  private static Stream<String> characters(IntStream numbers) {
    return numbers
        .filter(
            each -> (each >= ' ' && each <= '~') || each == '\n' || each == '\r' || each == '\t')
        .mapToObj(Character::toString);
  }
}
