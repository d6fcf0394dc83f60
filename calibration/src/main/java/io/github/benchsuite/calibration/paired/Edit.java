package io.github.benchsuite.calibration.paired;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A harmless change to a hot method, which gives the JIT other bytecode for the same work. */
enum Edit {
  NONE,
  /** The method begins with a check that never fails. */
  GUARD,
  /** Its body moves into a new method, which it calls. */
  EXTRACTED_METHOD;

  /** Changes a method of a class. The class's stack frames must be computed anew afterwards. */
  void applyTo(ClassNode owner, MethodNode method) {
    switch (this) {
      case NONE -> {}
      case GUARD -> addGuard(owner, method);
      case EXTRACTED_METHOD -> extractBody(owner, method);
    }
  }

  private static void addGuard(ClassNode owner, MethodNode method) {
    String flag = "closed" + owner.fields.size();
    owner.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, flag, "Z", null, null);
    LabelNode passed = new LabelNode();
    InsnList guard = new InsnList();
    guard.add(new FieldInsnNode(Opcodes.GETSTATIC, owner.name, flag, "Z"));
    guard.add(new JumpInsnNode(Opcodes.IFEQ, passed));
    guard.add(new InsnNode(Opcodes.ACONST_NULL));
    guard.add(new InsnNode(Opcodes.ATHROW));
    guard.add(passed);
    method.instructions.insert(guard);
  }

  private static void extractBody(ClassNode owner, MethodNode method) {
    MethodNode caller = new MethodNode(method.access, method.name, method.desc, null, null);
    owner.methods.add(caller);
    method.name += "Body";
    method.access = Opcodes.ACC_PRIVATE | (method.access & Opcodes.ACC_STATIC);

    boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
    int slot = 0;
    if (!isStatic) {
      caller.instructions.add(new VarInsnNode(Opcodes.ALOAD, slot++));
    }
    for (Type argument : Type.getArgumentTypes(method.desc)) {
      caller.instructions.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
      slot += argument.getSize();
    }
    int invoke = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL;
    caller.visitMethodInsn(invoke, owner.name, method.name, method.desc, false);
    caller.visitInsn(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN));
  }
}
