import type { CSharp } from './powershell.ts';

/** The offsets are those of 64-bit Windows, the only kind that Node 24 runs on. */
export const processCalls: CSharp = {
  name: 'DockProcesses',
  source: String.raw`
using System;
using System.ComponentModel;
using System.Runtime.InteropServices;
using System.Security.Principal;
using System.Text;

public static class DockProcesses {
  const uint Terminate = 0x1, ReadMemory = 0x10, DuplicateHandles = 0x40, SetQuota = 0x100, Query = 0x1000;
  const int ProcessList = 5, TooSmall = unchecked((int)0xC0000004), LongestText = 1 << 24;
  const int ReadToken = 0x8, ExtendedLimits = 9, KillOnClose = 0x2000, SameAccess = 2;
  // In SYSTEM_PROCESS_INFORMATION.
  const int ThreadsAt = 0x4, CreatedAt = 0x20, NameSizeAt = 0x38, NameAt = 0x40, PidAt = 0x50, ParentAt = 0x58;
  // In PROCESS_BASIC_INFORMATION, the PEB and RTL_USER_PROCESS_PARAMETERS.
  const int PebAt = 0x8, ParametersAt = 0x20;
  const int CommandSizeAt = 0x70, CommandAt = 0x78, EnvironmentAt = 0x80, EnvironmentSizeAt = 0x3F0;
  // In JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
  const int LimitFlagsAt = 0x10, LimitsSize = 0x90;

  // A line for each process but this one: pid, parent, start, then name, command line and environment in base64.
  public static string List() {
    if (IntPtr.Size != 8) throw new NotSupportedException("PowerShell is not 64-bit.");
    for (int size = 1 << 20; ; size *= 2) {
      var table = Marshal.AllocHGlobal(size);
      try {
        int used, status = NtQuerySystemInformation(ProcessList, table, size, out used);
        if (status == 0) return Describe(table);
        if (status != TooSmall) throw new InvalidOperationException("The process list failed: " + status.ToString("X"));
      } finally {
        Marshal.FreeHGlobal(table);
      }
    }
  }

  // Puts a process in a job that ends all its members when its last handle closes, and gives it that handle.
  public static string Confine(string pid) {
    using (var job = CreateJobObjectW(IntPtr.Zero, IntPtr.Zero)) {
      Check(!job.IsInvalid);
      var limits = new byte[LimitsSize];
      BitConverter.GetBytes(KillOnClose).CopyTo(limits, LimitFlagsAt);
      Check(SetInformationJobObject(job, ExtendedLimits, limits, limits.Length));
      using (var process = OpenProcess(Terminate | SetQuota | DuplicateHandles, false, int.Parse(pid))) {
        IntPtr theirs;
        Check(!process.IsInvalid);
        Check(DuplicateHandle(GetCurrentProcess(), job, process, out theirs, 0, false, SameAccess));
        Check(AssignProcessToJobObject(job, process));
      }
    }
    return "";
  }

  static string Describe(IntPtr entry) {
    var lines = new StringBuilder();
    for (int next = -1; next != 0; entry += next) {
      next = Marshal.ReadInt32(entry);
      int pid = Marshal.ReadInt32(entry, PidAt);
      if (pid == 0 || pid == GetCurrentProcessId() || Marshal.ReadInt32(entry, ThreadsAt) == 0) continue;
      var name = new byte[(ushort)Marshal.ReadInt16(entry, NameSizeAt)];
      if (name.Length > 0) Marshal.Copy(Marshal.ReadIntPtr(entry, NameAt), name, 0, name.Length);
      lines.Append(pid + " " + Marshal.ReadInt32(entry, ParentAt) + " " + Marshal.ReadInt64(entry, CreatedAt) + " ");
      lines.Append(Convert.ToBase64String(name) + " " + ReadParameters(pid) + "\n");
    }
    return lines.ToString();
  }

  // Both are empty for a process that is another user's, or that ends meanwhile.
  static string ReadParameters(int pid) {
    if (!IsOurs(pid)) return " ";
    using (var process = OpenProcess(Query | ReadMemory, false, pid)) {
      var basic = new byte[48];
      int used;
      if (process.IsInvalid || NtQueryInformationProcess(process, 0, basic, basic.Length, out used) != 0) return " ";
      var pointer = Read(process, BitConverter.ToInt64(basic, PebAt) + ParametersAt, 8);
      if (pointer.Length == 0) return " ";
      var block = Read(process, BitConverter.ToInt64(pointer, 0), EnvironmentSizeAt + 8);
      if (block.Length == 0) return " ";
      var command = Read(process, BitConverter.ToInt64(block, CommandAt), BitConverter.ToUInt16(block, CommandSizeAt));
      var environment = Read(
        process, BitConverter.ToInt64(block, EnvironmentAt), BitConverter.ToInt64(block, EnvironmentSizeAt));
      return Convert.ToBase64String(command) + " " + Convert.ToBase64String(environment);
    }
  }

  // An elevated user could read the system's processes too, and has no business there.
  static bool IsOurs(int pid) {
    using (var process = OpenProcess(Query, false, pid)) {
      Handle token;
      if (process.IsInvalid || !OpenProcessToken(process, ReadToken, out token)) return false;
      using (token)
      using (WindowsIdentity theirs = new WindowsIdentity(token.DangerousGetHandle()), ours = WindowsIdentity.GetCurrent()) {
        return theirs.User == ours.User;
      }
    }
  }

  static byte[] Read(Handle process, long address, long size) {
    if (size <= 0 || size > LongestText) return new byte[0];
    var bytes = new byte[size];
    return ReadProcessMemory(process, new IntPtr(address), bytes, new IntPtr(size), IntPtr.Zero) ? bytes : new byte[0];
  }

  static void Check(bool succeeded) {
    if (!succeeded) throw new Win32Exception(Marshal.GetLastWin32Error());
  }

  sealed class Handle : Microsoft.Win32.SafeHandles.SafeHandleZeroOrMinusOneIsInvalid {
    public Handle() : base(true) {}
    protected override bool ReleaseHandle() { return CloseHandle(handle); }
  }

  [DllImport("ntdll.dll")]
  static extern int NtQuerySystemInformation(int kind, IntPtr to, int room, out int used);
  [DllImport("ntdll.dll")]
  static extern int NtQueryInformationProcess(Handle process, int kind, [Out] byte[] to, int room, out int used);
  [DllImport("kernel32.dll", SetLastError = true)]
  static extern Handle OpenProcess(uint access, bool inherit, int pid);
  [DllImport("advapi32.dll")]
  static extern bool OpenProcessToken(Handle process, int access, out Handle token);
  [DllImport("kernel32.dll")]
  static extern bool ReadProcessMemory(Handle process, IntPtr address, [Out] byte[] to, IntPtr size, IntPtr count);
  [DllImport("kernel32.dll", SetLastError = true)]
  static extern Handle CreateJobObjectW(IntPtr attributes, IntPtr name);
  [DllImport("kernel32.dll", SetLastError = true)]
  static extern bool SetInformationJobObject(Handle job, int kind, byte[] info, int size);
  [DllImport("kernel32.dll", SetLastError = true)]
  static extern bool AssignProcessToJobObject(Handle job, Handle process);
  [DllImport("kernel32.dll", SetLastError = true)]
  static extern bool DuplicateHandle(
    IntPtr from, Handle handle, Handle to, out IntPtr copy, uint access, bool inherit, int options);
  [DllImport("kernel32.dll")]
  static extern IntPtr GetCurrentProcess();
  [DllImport("kernel32.dll")]
  static extern int GetCurrentProcessId();
  [DllImport("kernel32.dll")]
  static extern bool CloseHandle(IntPtr handle);
}`,
};
