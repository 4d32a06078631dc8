from nki_docs.cli.main import main

main()
