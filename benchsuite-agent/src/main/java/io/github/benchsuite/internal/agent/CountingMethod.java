package io.github.benchsuite.internal.agent;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Adds the calls of {@link Hooks} to one method. Each leaves the stack as it found it and none
 * branches, so the method's frames stay valid and no class needs to be loaded to compute them.
 */
final class CountingMethod extends MethodVisitor {
  static final String HOOKS = Type.getInternalName(Hooks.class);

  /** The number of each of the JDK's methods, whose entries are not told apart. */
  static final int NO_NUMBER = -1;

  private static final String UNSAFE = "jdk/internal/misc/Unsafe";

  private final Set<Label> passed = new HashSet<>();
  private final boolean ofUnsafe;
  private final int number;
  private boolean intrinsic;
  private @Nullable Label entryWithoutLine = new Label();

  CountingMethod(String owner, int number, MethodVisitor next) {
    super(Opcodes.ASM9, next);
    this.ofUnsafe = owner.equals(UNSAFE);
    this.number = number;
  }

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    intrinsic |= descriptor.equals("Ljdk/internal/vm/annotation/IntrinsicCandidate;");
    return super.visitAnnotation(descriptor, visible);
  }

  /** The JIT may replace an intrinsic's code, so its entry would count only until then. */
  @Override
  public void visitCode() {
    super.visitCode();
    super.visitLabel(entryWithoutLine);
    if (number != NO_NUMBER) {
      super.visitLdcInsn(number);
      call("enter", "(I)V");
    } else if (!intrinsic) {
      step();
    }
  }

  /**
   * The step at the entry belongs to the first line, so that a stack which ends there names one.
   */
  @Override
  public void visitLineNumber(int line, Label start) {
    if (entryWithoutLine != null) {
      super.visitLineNumber(line, entryWithoutLine);
      entryWithoutLine = null;
    }
    super.visitLineNumber(line, start);
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    super.visitLabel(label);
  }

  /** An atomic update is a loop only until it is compiled. */
  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (passed.contains(target) && !(intrinsic && ofUnsafe)) {
      step();
    }
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    if (opcode == Opcodes.NEWARRAY) {
      passTopInt("newArray");
    }
    super.visitIntInsn(opcode, operand);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode == Opcodes.ANEWARRAY) {
      passTopInt("newArray");
    }
    super.visitTypeInsn(opcode, type);
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    super.visitMultiANewArrayInsn(descriptor, dimensions);
    super.visitInsn(Opcodes.DUP);
    call("newArrays", "(Ljava/lang/Object;)V");
  }

  /** These methods are native, so their work is counted where they are called. */
  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    if (owner.equals("java/lang/System") && name.equals("arraycopy")) {
      passTopInt("arraycopy");
    } else if (owner.equals("java/lang/reflect/Array") && name.equals("newArray")) {
      passTopInt("newArray");
    } else if (owner.equals(UNSAFE) && name.equals("copyMemory0")) {
      super.visitInsn(Opcodes.DUP2);
      call("copyMemory", "(J)V");
    } else if (owner.startsWith("[") && name.equals("clone")) {
      super.visitInsn(Opcodes.DUP);
      super.visitInsn(Opcodes.ARRAYLENGTH);
      call("cloneArray", "(I)V");
    }
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    super.visitMaxs(maxStack + 2, maxLocals);
  }

  private void step() {
    call("step", "()V");
  }

  private void passTopInt(String hook) {
    super.visitInsn(Opcodes.DUP);
    call(hook, "(I)V");
  }

  private void call(String hook, String descriptor) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, hook, descriptor, false);
  }
}
