"""`python -m outwit` is the `outwit` command."""

if __name__ == "__main__":
    from outwit.terminal import main

    raise SystemExit(main())
