package io.github.benchsuite.internal.agent.watch;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Begins a method with a call to one of the {@link WatchHooks}. */
abstract class EntryHook extends MethodVisitor {
  private static final int MOST_ARGUMENTS = 2;

  private final String hook;
  private final String descriptor;

  EntryHook(MethodVisitor next, String hook, String descriptor) {
    super(Opcodes.ASM9, next);
    this.hook = hook;
    this.descriptor = descriptor;
  }

  abstract void pushArguments();

  @Override
  public final void visitCode() {
    super.visitCode();
    pushArguments();
    visitMethodInsn(Opcodes.INVOKESTATIC, WatchHooks.NAME, hook, descriptor, false);
  }

  @Override
  public final void visitMaxs(int maxStack, int maxLocals) {
    super.visitMaxs(Math.max(MOST_ARGUMENTS, maxStack), maxLocals);
  }
}
