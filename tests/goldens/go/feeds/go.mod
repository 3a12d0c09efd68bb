module temper.local/feeds

go 1.23

require (
	temper.local/temper-core v0.1.0-tempest
)

replace temper.local/temper-core => "../temper-core"
