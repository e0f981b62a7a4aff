fn main() -> std::process::ExitCode {
    hegemony::main()
}
